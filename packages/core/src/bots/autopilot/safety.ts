import type { CellIndex } from '../../board/cell-index';
import type { BoardMap } from '../pathfinding/board-map';
import { toLaneCell, type Lanes } from './lanes';

/**
 * A snake is safe when its whole body lies along the lanes and it has no growth pending. Returns
 * how many moves along the lanes that takes, or 0 if it is safe now.
 */
export function movesUntilSafe({ body, snake }: BoardMap, lanes: Lanes): number {
  const cells = body.map((cell) => toLaneCell(lanes, cell));
  const leadsTo = (from: CellIndex, to: CellIndex): boolean =>
    lanes.exits[from * 2] === to || lanes.exits[from * 2 + 1] === to;
  // The corner and the spare cell count as one lane cell, so a safe body can't be on both.
  const repeat = cells.indexOf(lanes.corner, cells.indexOf(lanes.corner) + 1);

  let along = 1;
  while (along < cells.length && along !== repeat && leadsTo(cells[along]!, cells[along - 1]!)) {
    along++;
  }
  return cells.length - along + snake.growth;
}
