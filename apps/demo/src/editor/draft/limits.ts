import { limits } from '@snake/core';
import type { Draft } from './draft';

/** The most of each that the library takes. */
export const MOST = { foods: limits.maxFoods, pieces: 10_000, snakes: limits.maxSnakes };

/** A longer text is no level, and would crowd the records out of storage. */
export const MAX_TEXT = 300_000;

export type Limited = keyof typeof MOST;

export function findExcess(draft: Draft): Limited | undefined {
  return (Object.keys(MOST) as Limited[]).find((name) => draft[name].length > MOST[name]);
}
