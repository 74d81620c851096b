import { neighbour, type Cell, type BoardShape, type BoardSize } from './cell';
import type { Direction } from './direction';

/** A cell's place in a flat array, counted row by row. Searches over a whole board work in these. */
export type CellIndex = number;

/** The index past an edge. */
export const OFF_BOARD: CellIndex = -1;

export function toIndex({ cols }: BoardSize, { x, y }: Cell): CellIndex {
  return y * cols + x;
}

export function toCell({ cols }: BoardSize, index: CellIndex): Cell {
  return { x: index % cols, y: Math.floor(index / cols) };
}

export function neighbourIndex(
  shape: BoardShape,
  index: CellIndex,
  direction: Direction,
): CellIndex {
  const cell = index === OFF_BOARD ? undefined : neighbour(shape, toCell(shape, index), direction);
  return cell ? toIndex(shape, cell) : OFF_BOARD;
}
