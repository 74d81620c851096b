import { neighbour, type Cell, type BoardShape } from './cell';
import { toIndex } from './cell-index';
import { directions } from './direction';

/** Cells that hang together. */
export interface Region {
  /** The starts, and then the others from the nearest on. */
  cells: Cell[];
  has(cell: Cell): boolean;
}

/**
 * All that can be reached from some cells by way of open ones, or `undefined` if that is more than
 * `limit` cells. The limit is what keeps a tick cheap on a large board.
 *
 * @example
 * const room = findRegion(game.options, [game.snake(0).head], game.isFree, 100);
 */
export function findRegion(
  shape: BoardShape,
  starts: readonly Cell[],
  isOpen: (cell: Cell) => boolean,
  limit: number,
): Region | undefined {
  const cells = [...starts];
  const reached = new Set(cells.map((cell) => toIndex(shape, cell)));
  const has = (cell: Cell): boolean => reached.has(toIndex(shape, cell));
  for (const cell of cells) {
    if (cells.length > limit) return undefined;
    for (const direction of directions) {
      const next = neighbour(shape, cell, direction);
      if (!next || has(next) || !isOpen(next)) continue;
      reached.add(toIndex(shape, next));
      cells.push(next);
    }
  }
  return { cells, has };
}
