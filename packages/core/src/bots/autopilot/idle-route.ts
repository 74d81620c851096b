import type { CellIndex } from '../../board/cell-index';
import { addWork } from '../../work/count-work';
import type { LaneMap } from './lane-map';

/** The search gives up after this many steps for each cell of the lanes. */
const MAX_STEPS_PER_CELL = 8;

/**
 * A route of `moves` steps along the lanes that eats nothing, which gives the tail time to get onto
 * the lanes. The search is depth first, and starts with the exit that has been free for longer.
 */
export function findIdleRoute(laneMap: LaneMap, moves: number): CellIndex[] | undefined {
  const { lanes, body, occupiedFor, isMealAt } = laneMap;
  const opensAt = laneMap.opensAt.slice();
  const choicesAt = (cell: CellIndex, move: number): CellIndex[] =>
    [...new Set(lanes.exits.subarray(cell * 2, cell * 2 + 2))]
      .filter((exit) => opensAt[exit]! <= move && !isMealAt[exit])
      .sort((a, b) => opensAt[b]! - opensAt[a]!);

  const path: { cell: CellIndex; openedAt: number }[] = [];
  const untried = [choicesAt(body.at(-1)!, 1)];
  for (let stepsLeft = MAX_STEPS_PER_CELL * lanes.size; stepsLeft && untried.length; stepsLeft--) {
    addWork(8);
    const cell = untried.at(-1)!.pop();
    if (cell === undefined) {
      untried.pop();
      const undone = path.pop();
      if (undone) opensAt[undone.cell] = undone.openedAt;
    } else {
      path.push({ cell, openedAt: opensAt[cell]! });
      if (path.length === moves) return path.map((step) => step.cell);
      opensAt[cell] = path.length + occupiedFor;
      untried.push(choicesAt(cell, path.length + 1));
    }
  }
}
