import type { Engine } from '@snake/core';

/** Two engines are equal when they hold the same twist objects. */
export function isSameEngine(a: Engine | undefined, b: Engine | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  return a.twists.length === b.twists.length && a.twists.every((twist, i) => twist === b.twists[i]);
}
