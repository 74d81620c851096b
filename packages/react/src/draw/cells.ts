import type { Cell, Direction, Food, ResolvedOptions } from '@snake/core';

/** A direction as a number of clockwise quarter turns from up, or `NO_WAY`. */
export type Way = number;

/** Between cells that don't touch, as at a portal. */
export const NO_WAY: Way = 4;

export const QUARTER_TURN = Math.PI / 2;

export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];
export const WAY_X: readonly number[] = [0, 1, 0, -1, 0];
export const WAY_Y: readonly number[] = [-1, 0, 1, 0, 0];

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

export function reverse(way: Way): Way {
  return way === NO_WAY ? way : way ^ 2;
}

/** The next cell that way. Without `wrap` it may lie in the frame. */
export function step({ cols, rows, wrap }: ResolvedOptions, cell: Cell, way: Way): Cell {
  const x = cell.x + WAY_X[way]!;
  const y = cell.y + WAY_Y[way]!;
  return wrap ? { x: (x + cols) % cols, y: (y + rows) % rows } : { x, y };
}

export function wayBetween({ cols, rows, wrap }: ResolvedOptions, from: Cell, to?: Cell): Way {
  if (!to) return NO_WAY;
  let x = to.x - from.x;
  let y = to.y - from.y;
  if (wrap && Math.abs(x) > cols / 2) x -= Math.sign(x) * cols;
  if (wrap && Math.abs(y) > rows / 2) y -= Math.sign(y) * rows;
  return x * x + y * y === 1 ? (x ? 2 - x : 1 + y) : NO_WAY;
}

export function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The nearest food that is safe to eat. */
export function nearestMeal(foods: Food[], head: Cell): Food | undefined {
  const lowest = foods.find(({ number }) => number)?.number;
  let nearest: Food | undefined;
  for (const food of foods) {
    if (food.kind === 'poison' || (food.number && food.number !== lowest)) continue;
    if (!nearest || stepsBetween(food, head) < stepsBetween(nearest, head)) nearest = food;
  }
  return nearest;
}
