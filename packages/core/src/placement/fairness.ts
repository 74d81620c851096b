/*
 * Fair play, from version 2 of the rules: a death should be the player's fault, and a game should be
 * able to go on. So nothing deadly appears near a head, and a snake can reach a meal and leave again
 * if the walls allow it.
 */
import { distance, neighbour, neighboursOf, type Cell } from '../board/cell';
import { toIndex } from '../board/cell-index';
import { directions } from '../board/direction';
import { foodAt } from '../state/foods';
import type { GameState, Occupant } from '../state/game-state';
import { occupantsOf } from '../state/grid';
import { isHarmful, isMeal, kindOf } from '../state/kinds';
import { addWork } from '../work/count-work';

/** A person needs this many steps to react. */
export const REACTION_STEPS = 2;

export function usesFairPlay({ version }: GameState): boolean {
  return version > 1;
}

export function isNearHead(
  { options, snakes }: GameState,
  cell: Cell,
  steps = REACTION_STEPS,
): boolean {
  addWork(snakes.length * 8);
  return snakes.some(({ head, length }) => length > 0 && distance(options, head, cell) <= steps);
}

/** Snakes don't count as obstacles, because they move on. */
function isObstacle(state: GameState, occupant: Occupant): boolean {
  if (occupant.type === 'food') return usesFairPlay(state) && isHarmful(state, occupant.food);
  if (occupant.type !== 'piece') return occupant.type === 'wall';
  const { solid, harmful } = kindOf(state, occupant.piece);
  return solid || harmful;
}

/** Whether a cell is past an edge, or has a wall, a solid or harmful piece, or a harmful food. */
export function hasObstacle(state: GameState, cell: Cell | undefined): boolean {
  for (const occupant of occupantsOf(state, cell)) if (isObstacle(state, occupant)) return true;
  return false;
}

function countExits(state: GameState, cell: Cell): number {
  let exits = 0;
  for (const direction of directions) {
    if (!hasObstacle(state, neighbour(state.options, cell, direction))) exits++;
  }
  return exits;
}

export function isDeadEnd({ options, deadEnds }: GameState, cell: Cell): boolean {
  return deadEnds === 'all' || toIndex(options, cell) in deadEnds;
}

/** Whether a snake that enters this cell can leave it by another side. */
export function hasExit(state: GameState, cell: Cell): boolean {
  return !isDeadEnd(state, cell) && countExits(state, cell) > 1;
}

/**
 * Whether an obstacle on this cell might cut a route. It can't if the cell's open sides are all
 * connected to each other through its corners.
 */
export function mayCutRoute(state: GameState, cell: Cell): boolean {
  addWork(64);
  const sides = neighboursOf(state.options, cell);
  const isOpen = sides.map((side) => !hasObstacle(state, side));
  let groups = 0;
  for (let i = 0; i < 4; i++) {
    const next = (i + 1) % 4;
    if (!isOpen[i]) continue;
    const joinsNext =
      isOpen[next] && !hasObstacle(state, neighbour(state.options, sides[i]!, directions[next]!));
    if (!joinsNext) groups++;
  }
  return groups > 1;
}

function holdsMeal(state: GameState, cell: Cell | undefined): boolean {
  return isMeal(state, foodAt(state, cell)?.food);
}

/** Whether an obstacle on this cell would turn one of the cells beside it into a dead end. */
export function makesDeadEnd(state: GameState, cell: Cell): boolean {
  addWork(24);
  return neighboursOf(state.options, cell).some(
    (side) =>
      (!hasObstacle(state, side) || holdsMeal(state, side)) && countExits(state, side!) <= 2,
  );
}

/** Whether an obstacle on this cell would leave a meal beside it in a dead end. */
export function trapsMeal(state: GameState, cell: Cell): boolean {
  addWork(16);
  return neighboursOf(state.options, cell).some(
    (side) => holdsMeal(state, side) && countExits(state, side!) <= 2,
  );
}
