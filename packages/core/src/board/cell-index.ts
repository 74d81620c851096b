import { addWork } from '../work/count-work';
import type { BoardShape, BoardSize, Cell } from './cell';
import type { Direction } from './direction';

/** A cell's index in a flat array, counted row by row. Searches over a whole board use these. */
export type CellIndex = number;

/** The index past an edge. */
export const OFF_BOARD: CellIndex = -1;

export function toIndex({ cols }: BoardSize, { x, y }: Cell): CellIndex {
  return y * cols + x;
}

export function toCell({ cols }: BoardSize, index: CellIndex): Cell {
  return { x: index % cols, y: Math.floor(index / cols) };
}

/** Like `neighbour`, but it creates no objects, which matters in a search over a large board. */
export function neighbourIndex(
  { cols, rows, wrap }: BoardShape,
  index: CellIndex,
  direction: Direction,
): CellIndex {
  addWork(1);
  if (index === OFF_BOARD) return OFF_BOARD;
  const area = cols * rows;
  switch (direction) {
    case 'up':
      return index >= cols ? index - cols : wrap ? index - cols + area : OFF_BOARD;
    case 'down':
      return index + cols < area ? index + cols : wrap ? index + cols - area : OFF_BOARD;
    case 'left':
      return index % cols > 0 ? index - 1 : wrap ? index - 1 + cols : OFF_BOARD;
    case 'right':
      return (index + 1) % cols > 0 ? index + 1 : wrap ? index + 1 - cols : OFF_BOARD;
  }
}
