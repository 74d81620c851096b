import { sameCell, neighboursOf, type Cell } from '../board/cell';
import { findRegion } from '../board/region';
import type { GameState } from '../state/game-state';
import { isWall } from '../state/grid';
import { addWork } from '../work/count-work';
import { mayCutRoute } from './fairness';

/** A larger room is assumed to have space for a snake to turn round. Replays depend on this number. */
const MAX_SMALL_ROOM_CELLS = 12;

/**
 * Whether a cell lies in a small room with one door, where a snake's own body would block the way
 * out.
 */
export function isInSmallRoom(state: GameState, cell: Cell): boolean {
  if (!state.walls.length) return false;
  const { options } = state;
  const nearest = [cell];
  for (let i = 0; i < nearest.length && nearest.length <= MAX_SMALL_ROOM_CELLS; i++) {
    addWork(20);
    for (const side of neighboursOf(options, nearest[i]!)) {
      if (!isWall(state, side) && !nearest.some((one) => sameCell(one, side))) nearest.push(side!);
    }
  }
  const closesRoom = (door: Cell): boolean =>
    mayCutRoute(state, door) &&
    !!findRegion(
      options,
      [cell],
      (at) => !isWall(state, at) && !sameCell(at, door),
      MAX_SMALL_ROOM_CELLS,
    );
  return nearest.length > MAX_SMALL_ROOM_CELLS && nearest.slice(1).some(closesRoom);
}
