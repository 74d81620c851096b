// Walls are analysed once, when a game is set up. These searches cover what twists build later.
import { neighboursOf, type Cell } from '../board/cell';
import { toIndex, type CellIndex } from '../board/cell-index';
import { findRegion, type Region } from '../board/region';
import type { GameState } from '../state/game-state';
import { isFree, occupantsOf } from '../state/grid';
import { kindOf } from '../state/kinds';
import { addWork } from '../work/count-work';
import type { CellFilter } from './free-cell';

/** An area with more cells than this is assumed to be reachable. Replays depend on these numbers. */
const OPEN_AREA = 1024;
const LONGEST_DEAD_END = 64;

/** Whether a cell has a wall, or a permanent piece that counts as one. */
export function hasLastingWall(state: GameState, cell: Cell | undefined): boolean {
  for (const occupant of occupantsOf(state, cell)) {
    if (occupant.type === 'wall') return true;
    if (occupant.type !== 'piece' || occupant.piece.fleeting) continue;
    const { solid, harmful } = kindOf(state, occupant.piece);
    if (solid && !harmful) return true;
  }
  return false;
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

/** It searches from the heads and from the cell, because either of them may be the one walled in. */
export function findReachableArea(state: GameState): ReachableArea {
  const heads = state.snakes.filter(({ length }) => length).map(({ head }) => head);
  const regionOf = (starts: Cell[]): Region | undefined =>
    findRegion(state.options, starts, (cell) => !hasLastingWall(state, cell), OPEN_AREA);
  const near = heads.length ? regionOf(heads) : undefined;
  if (near)
    return { includes: near.has, hasFreeCell: near.cells.some((cell) => isFree(state, cell)) };

  // A caller may ask about every cell of a region that is walled in, which is searched only once.
  const walledIn = new Set<CellIndex>();
  function includes(cell: Cell): boolean {
    if (walledIn.has(toIndex(state.options, cell))) return false;
    const region = heads.length ? regionOf([cell]) : undefined;
    if (!region) return true;
    if (heads.some((head) => [head, ...openNeighbours(state, head)].some(region.has))) return true;
    for (const one of region.cells) walledIn.add(toIndex(state.options, one));
    return false;
  }
  return { includes, hasFreeCell: true };
}

/** Whether the floor beyond one side of a cell has a loop, on which a snake can turn round. */
function leadsToLoop(state: GameState, cell: Cell, side: Cell): boolean {
  const { options } = state;
  const seen = new Set([toIndex(options, cell), toIndex(options, side)]);
  const ends = [side];
  for (const end of ends) {
    addWork(16);
    const ways = openNeighbours(state, end);
    const fresh = ways.filter((way) => !seen.has(toIndex(options, way)));
    // The search came from one known neighbour, so a second known neighbour means a loop.
    if (ways.length - fresh.length > 1 || ends.length > LONGEST_DEAD_END) return true;
    for (const way of fresh) seen.add(toIndex(options, way));
    ends.push(...fresh);
  }
  return false;
}

/** Whether a snake can pass through a cell without ending up in a dead end. */
export function isOnThroughRoute(state: GameState, cell: Cell): boolean {
  return openNeighbours(state, cell).filter((side) => leadsToLoop(state, cell, side)).length > 1;
}
