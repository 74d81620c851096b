import type { Cell } from '@snake/core';

/** The moves from one cell to another on an empty board, without going round an edge. */
export function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
