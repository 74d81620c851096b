import { addWork } from '../work/count-work';
import { directions, type Direction } from './direction';

/** A place on the board. `{ x: 0, y: 0 }` is the top left. */
export interface Cell {
  x: number;
  y: number;
}

export interface BoardSize {
  cols: number;
  rows: number;
}

export interface BoardShape extends BoardSize {
  wrap: boolean;
}

const STEPS: Record<Direction, Cell> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/**
 * Whether two things are on the same cell. It is false if either is `undefined`.
 *
 * @example
 * sameCell(selectHead(state), { x: 0, y: 0 });
 */
export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

/** A copy of `x` and `y` alone, without the other fields of a food or a piece. */
export function copyCell({ x, y }: Cell): Cell {
  return { x, y };
}

export function isInside({ cols, rows }: BoardSize, { x, y }: Cell): boolean {
  return x >= 0 && x < cols && y >= 0 && y < rows;
}

/**
 * The next cell in a direction, or `undefined` past an edge that doesn't wrap.
 *
 * @example
 * const above = neighbour(state.options, selectHead(state), 'up');
 */
export function neighbour(shape: BoardShape, from: Cell, direction: Direction): Cell | undefined {
  addWork(3);
  const step = STEPS[direction];
  const cell = { x: from.x + step.x, y: from.y + step.y };
  if (isInside(shape, cell)) return cell;
  const { cols, rows, wrap } = shape;
  return wrap ? { x: (cell.x + cols) % cols, y: (cell.y + rows) % rows } : undefined;
}

/** The four cells beside one, clockwise from up. Past an edge that doesn't wrap is `undefined`. */
export function neighboursOf(shape: BoardShape, cell: Cell): (Cell | undefined)[] {
  return directions.map((direction) => neighbour(shape, cell, direction));
}

/** The direction from a cell to its neighbour. If there are two, it gives the one that doesn't wrap. */
export function directionBetween(shape: BoardShape, from: Cell, to: Cell): Direction | undefined {
  const { cols, rows } = shape;
  const find = (wrap: boolean): Direction | undefined =>
    directions.find((direction) => sameCell(neighbour({ cols, rows, wrap }, from, direction), to));
  return find(false) ?? find(shape.wrap);
}

/** How many columns and rows apart two cells are, by the shorter way round if the board wraps. */
export function offsetBetween({ cols, rows, wrap }: BoardShape, a: Cell, b: Cell): Cell {
  const along = (gap: number, side: number): number => (wrap ? Math.min(gap, side - gap) : gap);
  return { x: along(Math.abs(a.x - b.x), cols), y: along(Math.abs(a.y - b.y), rows) };
}

/**
 * How many steps apart two cells are. A diagonal step counts as one, and obstacles are ignored.
 *
 * @example
 * const isClose = distance(state.options, selectHead(state), food) <= 2;
 */
export function distance(shape: BoardShape, a: Cell, b: Cell): number {
  const { x, y } = offsetBetween(shape, a, b);
  return Math.max(x, y);
}
