import type { Cell } from '../board/cell';
import type { GameState } from '../state/game-state';
import { isFair, isNearHead, makesDeadEnd, mayCutRoute, REACTION_STEPS } from './fairness';
import { drawFreeCell, type Suits } from './free-cell';

/** Whether an obstacle here would lie more than `steps` from every head, with a way round it. */
export function mayBlock(state: GameState, cell: Cell, steps = REACTION_STEPS): boolean {
  return (
    !isNearHead(state, cell, steps) &&
    !mayCutRoute(state, cell) &&
    !(isFair(state) && makesDeadEnd(state, cell))
  );
}

/** A cell more than `margin` steps from every head, with a way round it. A board may have none. */
export function pickObstacleCell(
  state: GameState,
  key: string,
  margin: number,
  suits: Suits,
): Cell | undefined {
  const steps = isFair(state) ? Math.max(margin, REACTION_STEPS) : margin;
  return drawFreeCell(state, key, (cell) => mayBlock(state, cell, steps) && suits(cell));
}
