import { limits } from '@snake/core';
import type { Draft } from './draft';

/** The most of each that the library takes. */
export const MAX_COUNTS = { foods: limits.maxFoods, pieces: 10_000, snakes: limits.maxSnakes };

/** A longer text is no level, and would crowd the records out of storage. */
export const MAX_TEXT_LENGTH = 300_000;

export type LimitName = keyof typeof MAX_COUNTS;

export function findExceededLimit(draft: Draft): LimitName | undefined {
  return (Object.keys(MAX_COUNTS) as LimitName[]).find(
    (name) => draft[name].length > MAX_COUNTS[name],
  );
}
