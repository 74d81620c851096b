import type { CellIndex } from '../../board/cell-index';
import type { View } from '../sight/view';
import { onLanes, type Lanes } from './lanes';

/**
 * The safety check. A snake is safe when its whole body runs along the lanes and it is owed no
 * growth. This is how many moves along them would make it so: 0 if it is safe now.
 */
export function movesUntilSafe({ body, snake }: View, lanes: Lanes): number {
  const cells = body.map((cell) => onLanes(lanes, cell));
  const leadsTo = (from: CellIndex, to: CellIndex): boolean =>
    lanes.exits[from * 2] === to || lanes.exits[from * 2 + 1] === to;
  // The corner and its stand-in are one place on the lanes, so a body can't lie on both.
  const repeat = cells.indexOf(lanes.corner, cells.indexOf(lanes.corner) + 1);

  let along = 1;
  while (along < cells.length && along !== repeat && leadsTo(cells[along]!, cells[along - 1]!)) {
    along++;
  }
  return cells.length - along + snake.growth;
}
