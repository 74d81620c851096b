// Walls are surveyed once, when a game is set up. What a twist builds later is searched for here.
import { neighboursOf, type Cell } from '../board/cell';
import { toIndex } from '../board/cell-index';
import { findRegion, type Region } from '../board/region';
import type { GameState } from '../state/game-state';
import { isFree, occupantsOf } from '../state/grid';
import { kindOf } from '../state/kinds';
import type { CellFilter } from './free-cell';

/** An area with more cells than this is taken to be open. Replays depend on these numbers. */
const OPEN_AREA = 1024;
const LONGEST_DEAD_END = 64;

/** Whether a cell has a wall, or a lasting piece that counts as one. */
export function hasLastingWall(state: GameState, cell: Cell | undefined): boolean {
  return occupantsOf(state, cell).some((occupant) => {
    if (occupant.type !== 'piece') return occupant.type === 'wall';
    const { solid, harmful } = kindOf(state, occupant.piece);
    return solid && !harmful && !occupant.piece.fleeting;
  });
}

/** Whether a twist may have cut off part of the board since the game was set up. */
export function mayHaveUnreachableCells({ twists, walls, hasSolidPieces }: GameState): boolean {
  return twists.some(({ traits }) => !traits.keepsRoutes) && (walls.length > 0 || hasSolidPieces);
}

function openNeighbours(state: GameState, cell: Cell): Cell[] {
  return neighboursOf(state.options, cell).filter(
    (side): side is Cell => !hasLastingWall(state, side),
  );
}

export interface ReachableArea {
  /** Whether some head can get to a cell, once the snakes are out of the way. */
  includes: CellFilter;
  hasFreeCell: boolean;
}

/** Searches from both ends, since either the heads or the cell may be what is shut in. */
export function findReachableArea(state: GameState): ReachableArea {
  const heads = state.snakes.filter(({ length }) => length).map(({ head }) => head);
  const regionOf = (starts: Cell[]): Region | undefined =>
    findRegion(state.options, starts, (cell) => !hasLastingWall(state, cell), OPEN_AREA);
  const near = heads.length ? regionOf(heads) : undefined;
  if (near)
    return { includes: near.has, hasFreeCell: near.cells.some((cell) => isFree(state, cell)) };

  function includes(cell: Cell): boolean {
    const region = heads.length ? regionOf([cell]) : undefined;
    return !region || heads.some((head) => [head, ...openNeighbours(state, head)].some(region.has));
  }
  return { includes, hasFreeCell: true };
}

/** Whether the floor beyond one side of a cell has a loop, on which a snake can come round. */
function leadsToLoop(state: GameState, cell: Cell, side: Cell): boolean {
  const { options } = state;
  const seen = new Set([toIndex(options, cell), toIndex(options, side)]);
  const ends = [side];
  for (const end of ends) {
    const ways = openNeighbours(state, end);
    const fresh = ways.filter((way) => !seen.has(toIndex(options, way)));
    // One way is the one that it came by, so a second known one closes a loop.
    if (ways.length - fresh.length > 1 || ends.length > LONGEST_DEAD_END) return true;
    for (const way of fresh) seen.add(toIndex(options, way));
    ends.push(...fresh);
  }
  return false;
}

/** Whether a snake that comes to a cell can go on from there for good. */
export function isOnThroughRoute(state: GameState, cell: Cell): boolean {
  return openNeighbours(state, cell).filter((side) => leadsToLoop(state, cell, side)).length > 1;
}
