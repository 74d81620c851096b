import { neighbour, type Cell, type Shape, type Size } from './cell';
import type { Direction } from './direction';

/** A cell's place in a flat array, counted row by row. Searches over a whole board work in these. */
export type CellIndex = number;

/** The index past an edge. */
export const NOWHERE: CellIndex = -1;

export function toIndex({ cols }: Size, { x, y }: Cell): CellIndex {
  return y * cols + x;
}

export function toCell({ cols }: Size, index: CellIndex): Cell {
  return { x: index % cols, y: Math.floor(index / cols) };
}

export function neighbourIndex(shape: Shape, index: CellIndex, direction: Direction): CellIndex {
  const cell = index === NOWHERE ? undefined : neighbour(shape, toCell(shape, index), direction);
  return cell ? toIndex(shape, cell) : NOWHERE;
}
