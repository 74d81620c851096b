import { addWork } from '../work/count-work';
import { neighbour, type Cell, type BoardShape } from './cell';
import { toIndex } from './cell-index';
import { directions } from './direction';

/** A set of connected cells. */
export interface Region {
  /** The starting cells, and then the others, nearest first. */
  cells: Cell[];
  has(cell: Cell): boolean;
}

/**
 * A flood fill: the cells that can be reached from `starts` through open cells. It gives `undefined`
 * if there are more than `limit`, which keeps a tick cheap on a large board.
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
    addWork(14);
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
