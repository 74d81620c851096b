import type { CellIndex } from '../../board/cell-index';
import { stepToSafeFood } from '../pathfinding/safe-steps';
import { withBlockedSteps, type BoardMap } from '../pathfinding/board-map';
import { headCollisionSteps } from './head-collisions';

/** The `normal` rival: it goes for safe food, and avoids head collisions that it would lose. */
export function pickNormalStep(map: BoardMap): CellIndex | undefined {
  return stepToSafeFood(withBlockedSteps(map, headCollisionSteps(map))) ?? stepToSafeFood(map);
}
