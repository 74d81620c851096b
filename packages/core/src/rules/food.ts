import { NOWHERE, toCell, toSpot, type Spot } from '../board/geometry';
import { FOOD, FREE, read, write } from '../board/grid';
import { pickFreeSpot } from '../random/pick-free-spot';
import type { Food, GameState, PlacedFood } from '../state/game-state';
import type { Twist } from '../twists/twist';

export function describeFood(game: GameState, { spot, serving: _, ...food }: PlacedFood): Food {
  return { ...toCell(game.options, spot), ...food };
}

export function foodAt(game: GameState, spot: Spot): PlacedFood | undefined {
  return read(game, spot) === FOOD ? game.food.find((food) => food.spot === spot) : undefined;
}

/** Meals make a snake grow, count towards the goal, and are replaced. Poison and bonuses aren't meals. */
export function isMeal(food: PlacedFood | undefined): boolean {
  return food?.kind === 'apple' || food?.kind === 'portal';
}

export function isOutOfOrder(game: GameState, food: PlacedFood | undefined): boolean {
  return !!food?.number && food.number !== game.food.find(isMeal)!.number;
}

/** Does nothing with a food that found no spot. */
export function addFood(draft: GameState, food: PlacedFood): void {
  if (food.spot === NOWHERE) return;
  write(draft, food.spot, FOOD);
  draft.food = [...draft.food, food];
}

export function removeFood(draft: GameState, goes: (food: PlacedFood) => boolean): void {
  for (const { spot } of draft.food.filter(goes)) {
    // An eaten food already has a head on it.
    if (read(draft, spot) === FOOD) write(draft, spot, FREE);
  }
  draft.food = draft.food.filter((food) => !goes(food));
}

/** A random free spot for the newest serving, out of line with every head if the rules ask. */
export function pickFoodSpot(game: GameState, purpose: string): Spot {
  const { options, snakes, served } = game;
  const heads = snakes.filter(({ length }) => length).map(({ head }) => toCell(options, head));
  const isOutOfLine = (spot: Spot): boolean => {
    const { x, y } = toCell(options, spot);
    return heads.every((head) => head.x !== x && head.y !== y);
  };
  const spot = options.food.avoidHeadLines
    ? pickFreeSpot(game, purpose, served, isOutOfLine)
    : NOWHERE;
  return spot === NOWHERE ? pickFreeSpot(game, purpose, served) : spot;
}

function nextSpot(draft: GameState): Spot {
  const { at } = draft.options.food;
  while (draft.listedUsed < at.length) {
    const spot = toSpot(draft.options, at[draft.listedUsed++]!);
    if (read(draft, spot) === FREE) return spot;
  }
  return pickFoodSpot(draft, 'food');
}

/** Puts down the food that is owed, as far as there is room. */
export function placeFood(draft: GameState, twists: readonly Twist[]): void {
  for (; draft.foodOwed && draft.freeCells; draft.foodOwed--) {
    const serving = ++draft.served;
    const food: PlacedFood = { spot: nextSpot(draft), serving, kind: 'apple' };
    if (draft.options.food.ordered) food.number = serving;
    addFood(draft, food);
    for (const twist of twists) twist.served?.(draft, food);
  }
}
