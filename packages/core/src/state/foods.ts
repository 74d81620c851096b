// Each food is in the grid, to be found by its cell, and in a list, to be found by its age.
import type { Cell } from '../board/cell';
import type { Food } from '../entities/entities';
import { writableList, type Draft } from './draft';
import type { GameState, PlacedFood } from './game-state';
import { removeOccupant, occupantsOf, addOccupant } from './grid';

export function foodAt(state: GameState, cell: Cell | undefined): PlacedFood | undefined {
  return occupantsOf(state, cell).find((occupant) => occupant.type === 'food');
}

function updateNextNumber(state: GameState, { number }: Food<string>): void {
  if (number) state.nextNumber = Math.min(number, state.nextNumber ?? number);
}

function findNextNumber(state: GameState): void {
  state.nextNumber = null;
  for (const { food } of state.foods) updateNextNumber(state, food);
}

export function addFood(draft: Draft, food: Food<string>, serving: number): void {
  const placed: PlacedFood = { type: 'food', id: ++draft.state.lastFoodId, serving, food };
  addOccupant(draft, food, placed);
  writableList(draft, 'foods').push(placed);
  updateNextNumber(draft.state, food);
}

/** A binary search, since a tick may move every one of a thousand foods. */
function indexOfFood(foods: PlacedFood[], id: number): number {
  let [low, high] = [0, foods.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (foods[middle]!.id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Changes or moves a food, which keeps its age. */
export function replaceFood(
  draft: Draft,
  old: PlacedFood,
  food: Food<string>,
  serving = old.serving,
): void {
  const placed: PlacedFood = { type: 'food', id: old.id, serving, food };
  removeOccupant(draft, old.food, old);
  addOccupant(draft, food, placed);
  const foods = writableList(draft, 'foods');
  foods[indexOfFood(foods, old.id)] = placed;
  if (food.number !== old.food.number) findNextNumber(draft.state);
}

export function removeFoods(draft: Draft, goes: (placed: PlacedFood) => boolean): void {
  const { state } = draft;
  for (const { food } of state.foods.filter(goes))
    removeOccupant(draft, food, foodAt(state, food)!);
  state.foods = state.foods.filter((placed) => !goes(placed));
  if (state.nextNumber) findNextNumber(state);
}
