// Walls are analysed once, when a game is set up. These searches cover what twists build later.
import { neighboursOf, type Cell } from '../board/cell';
import { neighbourIndex, OFF_BOARD, toCell, toIndex, type CellIndex } from '../board/cell-index';
import { directions } from '../board/direction';
import type { ReachableArea } from '../state/draft';
import type { GameState } from '../state/game-state';
import { isFree, occupantsOf } from '../state/grid';
import { kindOf } from '../state/kinds';
import { addWork } from '../work/count-work';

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

// What the searches have found out about a cell. 0 is nothing yet.
const VISITED = 1;
const REACHABLE = 2;
const WALLED_IN = 3;

/**
 * A flood fill that stops early if it meets a cell that is known to be reachable, or finds more than
 * `OPEN_AREA` cells. It returns the cells that it visited, and whether they are all that there is.
 */
function floodFill(
  state: GameState,
  marks: Uint8Array,
  starts: CellIndex[],
): { cells: CellIndex[]; isClosed: boolean } {
  const { options } = state;
  const cells = [...starts];
  for (const start of starts) marks[start] = VISITED;
  for (const cell of cells) {
    addWork(4);
    if (cells.length > OPEN_AREA) return { cells, isClosed: false };
    for (const direction of directions) {
      const next = neighbourIndex(options, cell, direction);
      if (next === OFF_BOARD || marks[next] === VISITED) continue;
      if (hasLastingWall(state, toCell(options, next))) continue;
      if (marks[next] === REACHABLE) return { cells, isClosed: false };
      marks[next] = VISITED;
      cells.push(next);
    }
  }
  return { cells, isClosed: true };
}

/** It searches from the heads and from each cell asked about, because either may be walled in. */
export function findReachableArea(state: GameState): ReachableArea {
  const { options, snakes } = state;
  const heads = snakes.filter(({ length }) => length).map(({ head }) => toIndex(options, head));
  const area: ReachableArea = {
    includes: () => true,
    isOnThroughRoute: (cell) => isOnThroughRoute(state, cell),
    hasFreeCell: true,
  };
  if (!heads.length) return area;

  addWork(32 + Math.floor((options.cols * options.rows) / 128));
  const marks = new Uint8Array(options.cols * options.rows);
  const nearHeads = floodFill(state, marks, heads);
  for (const index of nearHeads.cells) marks[index] = REACHABLE;

  function includes(cell: Cell): boolean {
    const start = toIndex(options, cell);
    if (marks[start] || nearHeads.isClosed) return marks[start] === REACHABLE;
    const { cells, isClosed } = floodFill(state, marks, [start]);
    // A search from a wall can enter several regions, and says nothing about any one of them.
    const mark = hasLastingWall(state, cell) ? 0 : isClosed ? WALLED_IN : REACHABLE;
    for (const index of cells) marks[index] = mark;
    return !isClosed;
  }

  const isFreeAt = (index: CellIndex): boolean => isFree(state, toCell(options, index));
  return { ...area, includes, hasFreeCell: !nearHeads.isClosed || nearHeads.cells.some(isFreeAt) };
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

/** The area that food must be placed in, or `undefined` if no twist can have cut any cell off. */
export function findAreaForFood(state: GameState): ReachableArea | undefined {
  return mayHaveUnreachableCells(state) ? findReachableArea(state) : undefined;
}
