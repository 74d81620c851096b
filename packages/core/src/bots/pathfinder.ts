import { toBot, type Bot } from './bot';
import { yieldToOthers } from './rivals/head-collisions';
import { stepToStayAlive } from './pathfinding/safe-steps';
import { findRouteToGoal } from './pathfinding/breadth-first';
import { buildBoardMap } from './pathfinding/build-board-map';
import { stepToDirection } from './pathfinding/board-map';
import { chooseTargets } from './simulation/choose-targets';
import { createSimulator } from './simulation/simulator';

/**
 * A bot that takes a shortest route to the nearest food that it may eat, without checking that it
 * can get away afterwards. It solves any maze in the fewest moves.
 *
 * @example
 * <SnakeBoard preset="maze" bots={[createPathfinder()]} />
 */
export function createPathfinder(): Bot {
  return toBot((game, snake, engine) => {
    const targets = chooseTargets(game, snake, createSimulator(game, snake, engine));
    const map = yieldToOthers(buildBoardMap(game, snake, Infinity, targets));
    return stepToDirection(map, findRouteToGoal(map)?.[0] ?? stepToStayAlive(map));
  });
}
