import { selectPlayer, type GameState } from '@snake/core';

/** A split time is taken when this many foods have been eaten. */
export const MILESTONES = [25, 50, 100];

export function countReachedFoodMilestones(state: GameState): number {
  const { eaten } = selectPlayer(state, 0);
  return MILESTONES.filter((foods) => eaten >= foods).length;
}

/** The time at each milestone in milliseconds, or `null` where there is none. */
export type Splits = readonly (number | null)[];

/** The faster of two times at each milestone. */
export function mergeSplits(a: Splits = [], b: Splits = []): Splits {
  return MILESTONES.map((_, index) => {
    const best = Math.min(a[index] ?? Infinity, b[index] ?? Infinity);
    return best === Infinity ? null : best;
  });
}
