import type { CellIndex } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import { legalDirections } from '../bot';
import { isLongStalled, isStalled } from '../stalling';
import { findEscapeAfter } from '../pathfinding/escape-route';
import { maxBy, distancesFrom } from '../pathfinding/breadth-first';
import { directionToStep, stepToDirection, type BoardMap } from '../pathfinding/board-map';
import { simulateRouteToGoal } from '../simulation/route-to-goal';
import { movesSurvived } from '../simulation/survival';
import type { Simulator } from '../simulation/simulator';
import { headCollisionSteps } from './head-collisions';

/** A snake looks ahead by its own length, enough to leave any coil, plus this many moves. */
const EXTRA_LOOKAHEAD = 6;

/**
 * Simulates a step that was chosen from the board map, and returns a better direction if needed.
 */
export function checkBySimulation(
  simulator: Simulator,
  map: BoardMap,
  step: CellIndex | undefined,
  lookahead: number,
): Direction | undefined {
  const { game, snake, area, head, opensAt, goals } = map;
  const depth = Math.min(lookahead, snake.length + EXTRA_LOOKAHEAD);
  const picked = stepToDirection(map, step);

  // The simulation doesn't move the other snakes, and may stop before the end of a long dead end.
  const risky = headCollisionSteps(map);
  const looksSafe = (way: Direction): boolean => {
    const cell = directionToStep(map, way);
    if (way === picked || cell === head || isLongStalled(game)) return true;
    return !risky.includes(cell) && (depth > snake.length || !!findEscapeAfter(map, [cell]).route);
  };
  const others = legalDirections(snake).filter((way) => way !== picked);
  const ways = picked ? [picked, ...others] : others;
  const safeLooking = ways.filter(looksSafe);

  const distances = distancesFrom(area.neighbours, opensAt, goals);
  const isAfterFood = step !== undefined && distances[step]! < distances[head]!;
  const isAlone = game.snakes.length === 1 && depth > snake.length;
  const seeksGoal = goals.length > 0 && (isAfterFood || isAlone || isStalled(game));
  const toFood = seeksGoal
    ? simulateRouteToGoal(simulator, map, distances, safeLooking, depth)
    : undefined;
  if (toFood) return toFood;

  const survived = new Map<Direction, number>();
  for (const way of new Set([...safeLooking, ...ways])) {
    survived.set(way, movesSurvived(simulator, simulator.start, way, depth));
    if (survived.get(way) === depth) return way;
  }
  const longest = maxBy([...survived.keys()], (way) => survived.get(way)!)!;
  return survived.get(longest) ? longest : picked;
}
