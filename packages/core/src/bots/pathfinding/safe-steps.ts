import type { CellIndex } from '../../board/cell-index';
import { createRandom } from '../../random/random';
import { findEscapeAfter } from './escape-route';
import { maxBy, findRouteToGoal } from './breadth-first';
import { openSteps, type BoardMap } from './board-map';

/**
 * The step with the longest route back to the tail or, if there is none, with the most free space.
 */
export function stepToStayAlive(map: BoardMap): CellIndex | undefined {
  // Always taking the longest route could repeat one loop for ever, so sometimes pick at random.
  const random = createRandom(0, `stall ${map.game.tick}`);
  const picksAtRandom = random(4) === 0;
  return maxBy(openSteps(map, map.head), (step) => {
    const { route, cellsReached } = findEscapeAfter(map, [step]);
    return route
      ? map.opensAt.length + (picksAtRandom ? random(4) : route.length) + 1
      : cellsReached;
  });
}

/**
 * Steps towards the nearest food, but only if the snake can still reach its tail after eating it.
 */
export function stepToSafeFood(map: BoardMap): CellIndex | undefined {
  const route = findRouteToGoal(map);
  return route && findEscapeAfter(map, route).route ? route[0] : stepToStayAlive(map);
}
