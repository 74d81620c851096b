import { sameCell, neighboursOf, type Cell } from '../board/cell';
import type { GameState } from '../state/game-state';
import { isWall } from '../state/grid';
import { addWork } from '../work/count-work';
import { mayCutRoute } from './fairness';

/** A larger room is assumed to have space for a snake to turn round. Replays depend on this number. */
const MAX_SMALL_ROOM_CELLS = 12;

/** The floor round a cell, nearest first. The search stops once it is too large for a small room. */
function findNearestFloor(state: GameState, cell: Cell, closedDoor?: Cell): Cell[] {
  const cells = [cell];
  for (let i = 0; i < cells.length && cells.length <= MAX_SMALL_ROOM_CELLS; i++) {
    addWork(32);
    for (const side of neighboursOf(state.options, cells[i]!)) {
      if (isWall(state, side) || sameCell(side, closedDoor)) continue;
      if (!cells.some((one) => sameCell(one, side))) cells.push(side!);
    }
  }
  return cells;
}

/**
 * Whether a cell lies in a small room with one door, where a snake's own body would block the way
 * out.
 */
export function isInSmallRoom(state: GameState, cell: Cell): boolean {
  if (!state.walls.length) return false;
  const nearest = findNearestFloor(state, cell);
  const closesRoom = (door: Cell): boolean =>
    mayCutRoute(state, door) && findNearestFloor(state, cell, door).length <= MAX_SMALL_ROOM_CELLS;
  return nearest.length > MAX_SMALL_ROOM_CELLS && nearest.slice(1).some(closesRoom);
}
