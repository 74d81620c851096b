import { DIRECTIONS, type Direction } from './direction';

/** A place on the board. `{ x: 0, y: 0 }` is the top left. */
export interface Cell {
  x: number;
  y: number;
}

/** A cell as one number, counted row by row. The rules work in these. */
export type Spot = number;

/** The spot past an edge, or past either end of a snake. */
export const NOWHERE: Spot = -1;

export interface Size {
  cols: number;
  rows: number;
}

export interface Shape extends Size {
  wrap: boolean;
}

export function toSpot({ cols }: Size, { x, y }: Cell): Spot {
  return y * cols + x;
}

export function toCell({ cols }: Size, spot: Spot): Cell {
  return { x: spot % cols, y: (spot / cols) | 0 };
}

export function neighbour({ cols, rows, wrap }: Shape, spot: Spot, direction: Direction): Spot {
  const x = (spot % cols) + (direction === 'right' ? 1 : direction === 'left' ? -1 : 0);
  const y = ((spot / cols) | 0) + (direction === 'down' ? 1 : direction === 'up' ? -1 : 0);
  const isInside = x >= 0 && x < cols && y >= 0 && y < rows;
  if (spot === NOWHERE || !(isInside || wrap)) return NOWHERE;
  return ((y + rows) % rows) * cols + ((x + cols) % cols);
}

/** The step from one spot to the next. One that stays inside is preferred to one that wraps. */
export function directionBetween(shape: Shape, from: Spot, to: Spot): Direction | undefined {
  const find = (wrap: boolean): Direction | undefined =>
    DIRECTIONS.find((direction) => neighbour({ ...shape, wrap }, from, direction) === to);
  return to === NOWHERE ? undefined : (find(false) ?? find(shape.wrap));
}

/** The distance in king's moves. */
export function distance(shape: Shape, from: Spot, to: Spot): number {
  const a = toCell(shape, from);
  const b = toCell(shape, to);
  const along = (gap: number, side: number): number =>
    shape.wrap ? Math.min(gap, side - gap) : gap;
  return Math.max(along(Math.abs(a.x - b.x), shape.cols), along(Math.abs(a.y - b.y), shape.rows));
}
