import type { Cell } from '../board/cell';
import { toIndex, type CellIndex } from '../board/cell-index';
import type { GameState } from '../state/game-state';
import { addWork } from '../work/count-work';
import { isNearHead, makesDeadEnd, mayCutRoute, REACTION_STEPS, usesFairPlay } from './fairness';
import { sampleFreeCell, type CellFilter } from './free-cell';

/** Whether an obstacle here would be more than `steps` from every head, with a way round it. */
export function isFairObstacleCell(state: GameState, cell: Cell, steps = REACTION_STEPS): boolean {
  return (
    !isNearHead(state, cell, steps) &&
    !mayCutRoute(state, cell) &&
    !(usesFairPlay(state) && makesDeadEnd(state, cell))
  );
}

/** A random fair cell for an obstacle, more than `margin` steps from every head, if one is found. */
export function pickObstacleCell(
  state: GameState,
  key: string,
  margin: number,
  isSuitable: CellFilter,
): Cell | undefined {
  const steps = usesFairPlay(state) ? Math.max(margin, REACTION_STEPS) : margin;
  // On a small board the same cells are sampled many times.
  const unfair = new Set<CellIndex>();
  return sampleFreeCell(state, key, (cell) => {
    addWork(8);
    const index = toIndex(state.options, cell);
    if (!unfair.has(index) && isFairObstacleCell(state, cell, steps)) return isSuitable(cell);
    unfair.add(index);
    return false;
  });
}
