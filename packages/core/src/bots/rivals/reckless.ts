import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { maxBy, findRouteToGoal } from '../pathfinding/breadth-first';
import { openSteps, type BoardMap } from '../pathfinding/board-map';

/** One step in this many is random, so that a chase after moving food can't repeat for ever. */
const RANDOM_STEP_ODDS = 16;

/**
 * Goes for food without checking for danger. With no route it steps at random, which may open one.
 */
export function pickRecklessStep(map: BoardMap): CellIndex | undefined {
  const random = createRandom(0, `dash ${map.snake.player} ${map.game.tick}`);
  const route = random(RANDOM_STEP_ODDS) === 0 ? undefined : findRouteToGoal(map);
  return route?.[0] ?? maxBy(openSteps(map, map.head), () => random(100));
}
