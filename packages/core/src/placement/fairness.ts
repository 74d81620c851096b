/*
 * A death should be the player's fault, and a game should be able to go on. So from version 2 of the
 * rules, nothing deadly arrives near a head, and a meal can be reached and left if the walls allow it.
 */
import { distance, neighbour, neighboursOf, type Cell } from '../board/cell';
import { toIndex } from '../board/cell-index';
import { directions, rotate } from '../board/direction';
import { foodAt } from '../state/foods';
import type { GameState, Occupant } from '../state/game-state';
import { occupantsOf } from '../state/grid';
import { isHarmful, isMeal, kindOf } from '../state/kinds';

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
  return snakes.some(({ head, length }) => length > 0 && distance(options, head, cell) <= steps);
}

/** Whether it will bar the way for as long as it is there. Snakes move on, so they don't count. */
function isObstacle(state: GameState, occupant: Occupant): boolean {
  if (occupant.type === 'food') return usesFairPlay(state) && isHarmful(state, occupant.food);
  if (occupant.type !== 'piece') return occupant.type === 'wall';
  const { solid, harmful } = kindOf(state, occupant.piece);
  return solid || harmful;
}

export function hasObstacle(state: GameState, cell: Cell | undefined): boolean {
  return occupantsOf(state, cell).some((occupant) => isObstacle(state, occupant));
}

function countExits(state: GameState, cell: Cell): number {
  return neighboursOf(state.options, cell).filter((side) => !hasObstacle(state, side)).length;
}

export function isDeadEnd({ options, deadEnds }: GameState, cell: Cell): boolean {
  return deadEnds === 'all' || toIndex(options, cell) in deadEnds;
}

/** Whether a snake that comes to this cell has a way on. */
export function hasExit(state: GameState, cell: Cell): boolean {
  return !isDeadEnd(state, cell) && countExits(state, cell) > 1;
}

/** Whether an obstacle here may cut a route. If its open sides join up round its corners, it can't. */
export function mayCutRoute(state: GameState, cell: Cell): boolean {
  const { options } = state;
  const separateSides = directions.filter((direction) => {
    const side = neighbour(options, cell, direction);
    if (hasObstacle(state, side)) return false;
    const clockwise = rotate(direction, 1);
    const [corner, next] = [
      neighbour(options, side!, clockwise),
      neighbour(options, cell, clockwise),
    ];
    return hasObstacle(state, next) || hasObstacle(state, corner);
  });
  return separateSides.length > 1;
}

function holdsMeal(state: GameState, cell: Cell | undefined): boolean {
  return isMeal(state, foodAt(state, cell)?.food);
}

/** The sides of a cell that an obstacle on it would leave with no way on. */
function sidesLeftWithoutExit(state: GameState, cell: Cell): Cell[] {
  return neighboursOf(state.options, cell).filter(
    (side): side is Cell =>
      (!hasObstacle(state, side) || holdsMeal(state, side)) && countExits(state, side!) <= 2,
  );
}

export function makesDeadEnd(state: GameState, cell: Cell): boolean {
  return sidesLeftWithoutExit(state, cell).length > 0;
}

export function trapsMeal(state: GameState, cell: Cell): boolean {
  return sidesLeftWithoutExit(state, cell).some((side) => holdsMeal(state, side));
}
