import { limits } from '@snake/core';
import type { Draft } from './draft';

/** The engine's limits on the number of foods, pieces and snakes. */
export const MAX_COUNTS = { foods: limits.maxFoods, pieces: 10_000, snakes: limits.maxSnakes };

/** The largest board needs less than this. A longer text would only fill up storage. */
export const MAX_TEXT_LENGTH = 300_000;

export type LimitName = keyof typeof MAX_COUNTS;

export function findExceededLimit(draft: Draft): LimitName | undefined {
  return (Object.keys(MAX_COUNTS) as LimitName[]).find(
    (name) => draft[name].length > MAX_COUNTS[name],
  );
}
