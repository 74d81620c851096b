import type { GameState } from '../state/game-state';

// Stored replays rely on these limits, so they may be raised and never lowered.
export const MAX_TICKS = 2_000_000;
/** A listed wall or food counts as a turn and a half. This many always fit in a megabyte of text. */
export const MAX_TURNS = 400_000;
/** In plain ticks: those of one snake on the classic board. */
export const MAX_COST = 20_000_000;

/**
 * The most that so many ticks of a new game could cost, however they are played, in plain ticks.
 * The weights are rounded measurements, which the replay benchmark puts to the test.
 */
export function worstCost({ options, snakes }: GameState, ticks: number): number {
  const { cols, rows, food, goal, twists } = options;
  const has = (twist: (typeof twists)[number]): number => +twists.includes(twist);
  const area = cols * rows;

  // A snake that only grows can eat no more foods than the board has cells.
  const staysHungry = !food.growth || has('poison') || has('peaceful');
  const meals = snakes.length * Math.min(ticks, goal ?? ticks, staysHungry ? ticks : area);
  const supply = food.count + ticks / (food.everyTicks ?? Infinity);
  const servings = food.everyTicks ? Math.min(supply, meals + area) : meals;
  const foods = Math.min(area, supply * (1 + has('portal') + has('poison')));

  const perTick =
    snakes.length * (1 + twists.length / 2 + (cols + rows) / 250) +
    foods * (has('drift') / 4 + has('bonus') / 100);
  const perServing =
    foods / 20 +
    (has('poison') || has('bricks') ? 100 : 8) +
    area / (staysHungry || has('bricks') ? 500 : 10_000);
  return ticks * perTick + servings * perServing;
}
