import type { Cell } from '../board/cell';
import type { GameState } from '../state/game-state';
import { usesFairPlay, isNearHead, makesDeadEnd, mayCutRoute, REACTION_STEPS } from './fairness';
import { sampleFreeCell, type CellFilter } from './free-cell';

/** Whether an obstacle here would lie more than `steps` from every head, with a way round it. */
export function isFairObstacleCell(state: GameState, cell: Cell, steps = REACTION_STEPS): boolean {
  return (
    !isNearHead(state, cell, steps) &&
    !mayCutRoute(state, cell) &&
    !(usesFairPlay(state) && makesDeadEnd(state, cell))
  );
}

/** A cell more than `margin` steps from every head, with a way round it. A board may have none. */
export function pickObstacleCell(
  state: GameState,
  key: string,
  margin: number,
  isSuitable: CellFilter,
): Cell | undefined {
  const steps = usesFairPlay(state) ? Math.max(margin, REACTION_STEPS) : margin;
  return sampleFreeCell(
    state,
    key,
    (cell) => isFairObstacleCell(state, cell, steps) && isSuitable(cell),
  );
}
