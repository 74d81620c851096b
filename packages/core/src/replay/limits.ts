import type { GameState } from '../state/game-state';
import type { TwistName } from '../twists/twists';

// Stored replays rely on these limits, so they may be raised and never lowered.
export const MAX_TICKS = 2_000_000;
/** A listed wall or food counts as a turn and a half. This many always fit in a megabyte of text. */
export const MAX_TURNS = 400_000;
/** In plain ticks: those of one snake on the classic board. */
export const MAX_COST = 12_000_000;

/**
 * The most that so many ticks of a new game could cost, however they are played, in plain ticks.
 * The weights are rounded measurements, which the replay benchmark puts to the test.
 */
export function worstCost({ options, snakes }: GameState, ticks: number): number {
  const { cols, rows, seed, food, goal, twists } = options;
  const has = (twist: TwistName): number => +twists.includes(twist);
  const area = cols * rows;

  // A snake that only grows eats no more foods than there are cells, and few on a crowded board.
  const staysHungry = !food.growth || has('poison') || has('peaceful');
  const meals = snakes.length * Math.min(ticks, goal ?? ticks, staysHungry ? ticks : area);
  const supply = food.count + ticks / (food.everyTicks ?? Infinity);
  const servings = food.everyTicks ? supply : Math.min(meals, ticks * food.count);
  const foods = Math.min(area, supply * (1 + has('portal') + has('poison')));

  const perSnake = 1 + (cols + rows) / 500 + (twists.length * (20 + foods)) / 100;
  const perTick = snakes.length * perSnake + (foods * has('drift') * (400 + cols)) / 1000;
  const perSearch = 4 + `${seed}`.length / 40 + (staysHungry || has('bricks') ? area / 500 : 0);
  const perFood = food.avoidHeadLines ? perSearch * 2 + (cols + rows) / 10 : perSearch;
  const perObstacles = 30 * has('poison') + 15 * has('bricks');
  return ticks * perTick + servings * (perFood * (1 + has('portal')) + perObstacles + foods / 25);
}
