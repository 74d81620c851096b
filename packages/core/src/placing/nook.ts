import { sameCell, sidesOf, type Cell } from '../board/cell';
import { findRegion } from '../board/region';
import type { GameState } from '../state/game-state';
import { isWall } from '../state/grid';
import { mayCutRoute } from './fairness';

/** A larger room is taken to have space for a snake to turn round in. Replays depend on this number. */
const LARGEST_NOOK = 12;

/** Whether the walls that the options list make any nook. Every room has a corner, so it tries those. */
export function hasNook(state: GameState): boolean {
  const { options } = state;
  const isCorner = (cell: Cell | undefined): cell is Cell =>
    !isWall(state, cell) &&
    sidesOf(options, cell!).filter((side) => isWall(state, side)).length > 1;
  return options.walls.some((wall) =>
    sidesOf(options, wall).some((side) => isCorner(side) && isInNook(state, side)),
  );
}

/** Whether a cell lies in a small room with one door, which a snake's own body shuts behind it. */
export function isInNook(state: GameState, cell: Cell): boolean {
  if (!state.walls.length) return false;
  const { options } = state;
  const nearest = [cell];
  for (let i = 0; i < nearest.length && nearest.length <= LARGEST_NOOK; i++) {
    for (const side of sidesOf(options, nearest[i]!)) {
      if (!isWall(state, side) && !nearest.some((one) => sameCell(one, side))) nearest.push(side!);
    }
  }
  const shutsIn = (door: Cell): boolean =>
    mayCutRoute(state, door) &&
    !!findRegion(options, [cell], (at) => !isWall(state, at) && !sameCell(at, door), LARGEST_NOOK);
  return nearest.length > LARGEST_NOOK && nearest.slice(1).some(shutsIn);
}
