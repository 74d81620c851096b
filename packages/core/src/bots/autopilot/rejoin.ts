import type { CellIndex } from '../../board/cell-index';
import type { Road } from './road';

/** The search gives up after this many steps for each cell of the lanes. */
const PATIENCE = 8;

/**
 * A way to spend some moves on the lanes without eating, while the tail leaves the cells that are
 * off them. It searches depth first, and tries the exit that has been free for longer first.
 */
export function rejoin(road: Road, moves: number): CellIndex[] | undefined {
  const { lanes, body, stay, isMealAt } = road;
  const opensAt = road.opensAt.slice();
  const choicesAt = (cell: CellIndex, move: number): CellIndex[] =>
    [...new Set(lanes.exits.subarray(cell * 2, cell * 2 + 2))]
      .filter((exit) => opensAt[exit]! <= move && !isMealAt[exit])
      .sort((a, b) => opensAt[b]! - opensAt[a]!);

  const path: { cell: CellIndex; openedAt: number }[] = [];
  const untried = [choicesAt(body.at(-1)!, 1)];
  for (let patience = PATIENCE * lanes.size; patience && untried.length; patience--) {
    const cell = untried.at(-1)!.pop();
    if (cell === undefined) {
      untried.pop();
      const undone = path.pop();
      if (undone) opensAt[undone.cell] = undone.openedAt;
    } else {
      path.push({ cell, openedAt: opensAt[cell]! });
      if (path.length === moves) return path.map((step) => step.cell);
      opensAt[cell] = path.length + stay;
      untried.push(choicesAt(cell, path.length + 1));
    }
  }
}
