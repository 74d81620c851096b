import { directions, type Cell, type Direction, type ResolvedOptions } from '@snake/core';

/** A position on the board, in cells. It may be fractional. */
export interface Point {
  x: number;
  y: number;
}

export const QUARTER_TURN = Math.PI / 2;

export const UNIT_VECTORS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** A direction in radians, clockwise from the right. All artwork is drawn facing right. */
export function angleOf(direction: Direction): number {
  return (directions.indexOf(direction) - 1) * QUARTER_TURN;
}

/** The equivalent angle between -π and π. */
export function normalizeAngle(angle: number): number {
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

export function movePoint({ x, y }: Point, direction: Direction, cells: number): Point {
  const step = UNIT_VECTORS[direction];
  return { x: x + step.x * cells, y: y + step.y * cells };
}

/** The direction from `from` to `to`, if they are exactly `cells` apart in a straight line. */
export function directionBetween(
  { cols, rows, wrap }: ResolvedOptions,
  from: Cell,
  to: Cell,
  cells = 1,
): Direction | undefined {
  let x = to.x - from.x;
  let y = to.y - from.y;
  if (wrap && Math.abs(x) > cols / 2) x -= Math.sign(x) * cols;
  if (wrap && Math.abs(y) > rows / 2) y -= Math.sign(y) * rows;
  if (y === 0 && Math.abs(x) === cells) return x > 0 ? 'right' : 'left';
  if (x === 0 && Math.abs(y) === cells) return y > 0 ? 'down' : 'up';
}

/** A pseudo-random integer that is always the same for the same cell. */
export function hashCell({ x, y }: Cell): number {
  return Math.floor(Math.abs(Math.sin(x * 37 + y * 101 + 1)) * 1e5);
}
