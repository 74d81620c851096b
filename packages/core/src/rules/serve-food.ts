import type { Cell } from '../board/cell';
import type { Food } from '../entities/entities';
import { isServedOutOfOrder } from '../placement/food-cell';
import { forgetFailedSearchIfChanged, pickNextFoodCell } from '../placement/next-food-cell';
import { createRandom } from '../random/random';
import type { Draft } from '../state/draft';
import { addFood } from '../state/foods';
import type { GameState } from '../state/game-state';
import { isFree } from '../state/grid';
import { toServedFood } from '../state/public-copies';
import { addWork } from '../work/count-work';

const CHANCE_STEPS = 2 ** 30;

function nextCell(draft: Draft, serving: number): Cell | undefined {
  const { state } = draft;
  const { at } = state.options.food;
  while (state.listedCellsUsed < at.length) {
    const cell = at[state.listedCellsUsed++]!;
    if (isFree(state, cell)) return cell;
  }
  return pickNextFoodCell(draft, serving);
}

function createApple({ options }: GameState, { x, y }: Cell, serving: number): Food<string> {
  const { ordered, varieties } = options.food;
  const apple: Food<string> = { x, y, kind: 'apple' };
  if (ordered) apple.number = serving;
  if (varieties) {
    let luck = createRandom(options.seed, `variety ${serving}`)(CHANCE_STEPS) / CHANCE_STEPS;
    const variety = varieties.find(({ chance }) => (luck -= chance) < 0);
    if (variety) apple.variety = variety.name;
  }
  return apple;
}

/** Adds a food, and calls each twist's `onServe` with the serving as the earlier twists left it. */
export function serveFood(
  draft: Draft,
  food: Food<string>,
  serving: number,
  twists: Draft['twists'],
): void {
  const { state } = draft;
  addWork(40);
  addFood(draft, food, serving);
  const firstId = state.lastFoodId;
  for (const { twist, game } of twists) {
    if (!twist.onServe) continue;
    addWork(40);
    const fresh = state.foods.slice(state.foods.findLastIndex(({ id }) => id < firstId) + 1);
    const [first, ...others] = fresh
      .filter((placed) => placed.serving === serving)
      .map(toServedFood);
    if (first) twist.onServe(game, [first, ...others]);
  }
}

/** Serves the foods that are due, for as long as there are cells for them. */
export function servePendingFood(draft: Draft): void {
  const { state, before } = draft;
  const { everyTicks } = state.options.food;
  if (before && everyTicks && state.tick % everyTicks === 0) state.pendingFoods++;

  if (before) forgetFailedSearchIfChanged(state, before);

  // A numbered food that found no fair cell waits until a food is eaten or another becomes due.
  const isUnchanged = !draft.bites.length && state.pendingFoods === before?.pendingFoods;
  for (; state.pendingFoods && state.freeCells; state.pendingFoods--) {
    const serving = state.served + 1;
    const cell =
      isUnchanged && isServedOutOfOrder(state, serving) ? undefined : nextCell(draft, serving);
    if (!cell) return;
    state.served = serving;
    serveFood(draft, createApple(state, cell, serving), serving, draft.twists);
  }
}
