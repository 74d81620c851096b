// Each food is stored twice: in the grid, for look-up by cell, and in a list, oldest first.
import type { Cell } from '../board/cell';
import type { Food } from '../entities/entities';
import { addWork } from '../work/count-work';
import { binarySearch } from './binary-search';
import { writableList, type Draft } from './draft';
import type { GameState, PlacedFood } from './game-state';
import { removeOccupant, occupantsOf, addOccupant } from './grid';

export function foodAt(state: GameState, cell: Cell | undefined): PlacedFood | undefined {
  for (const occupant of occupantsOf(state, cell)) if (occupant.type === 'food') return occupant;
}

function updateNextNumber(state: GameState, { number }: Food<string>): void {
  if (number) state.nextNumber = Math.min(number, state.nextNumber ?? number);
}

function findNextNumber(state: GameState): void {
  addWork(state.foods.length / 2);
  state.nextNumber = null;
  for (const { food } of state.foods) updateNextNumber(state, food);
}

export function addFood(draft: Draft, food: Food<string>, serving: number): void {
  const placed: PlacedFood = { type: 'food', id: ++draft.state.lastFoodId, serving, food };
  addOccupant(draft, food, placed);
  writableList(draft, 'foods').push(placed);
  updateNextNumber(draft.state, food);
}

/** Changes or moves a food. It keeps its place in the list. */
export function replaceFood(
  draft: Draft,
  old: PlacedFood,
  food: Food<string>,
  serving = old.serving,
): void {
  addWork(20);
  const placed: PlacedFood = { type: 'food', id: old.id, serving, food };
  removeOccupant(draft, old.food, old);
  addOccupant(draft, food, placed);
  const foods = writableList(draft, 'foods');
  foods[binarySearch(foods, ({ id }) => id, old.id)] = placed;
  if (food.number !== old.food.number) findNextNumber(draft.state);
}

export function removeFoods(draft: Draft, shouldRemove: (placed: PlacedFood) => boolean): void {
  const { state } = draft;
  addWork(state.foods.length / 2);
  const kept: PlacedFood[] = [];
  for (const placed of state.foods) {
    if (shouldRemove(placed)) removeOccupant(draft, placed.food, foodAt(state, placed.food)!);
    else kept.push(placed);
  }
  state.foods = kept;
  if (state.nextNumber) findNextNumber(state);
}
