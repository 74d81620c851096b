import type { CellIndex } from '../../../board/cell-index';
import { createRandom } from '../../../random/random';
import type { GameState } from '../../../state/game-state';
import { ticksSinceMeal } from '../../stalling';
import { snakeAfterRoute } from '../../pathfinding/escape-route';
import { stepToStayAlive } from '../../pathfinding/safe-steps';
import { maxBy, findShortestRoute } from '../../pathfinding/breadth-first';
import { NEVER, openSteps, type BoardMap } from '../../pathfinding/board-map';
import { findClearLoop, findLoop } from './loop';
import { areMealsPlain, goalsLeft, riskOfBeingTrapped } from './risk';

/** How many routes to a meal it compares on each tick. */
const ROUTES_PER_TICK = 4;
/** After this many ticks per board cell without a meal, it accepts any risk. */
const MAX_WAIT_PER_CELL = 30;
/** It prefers the longest loop, but on one tick in this many it picks one at random. */
const RANDOM_LOOP_ODDS = 3;
/** The backtracking limit of the last search, before it concludes that there is no loop. */
const FINAL_BACKTRACKS = 5000;

/** The risk that it accepts for a meal, which grows with the time since the last one. */
function acceptedRisk(game: GameState): number {
  const waited = ticksSinceMeal(game) / (MAX_WAIT_PER_CELL * game.options.cols * game.options.rows);
  return waited < 1 ? waited * waited : Infinity;
}

/** Short routes to a goal. Each arrives from another side, or at another goal. */
function* routesToGoals({ neighbours, head, goals, ...map }: BoardMap): Generator<CellIndex[]> {
  const opensAt = map.opensAt.slice();
  for (let i = 0; i < ROUTES_PER_TICK && goals.length; i++) {
    const { route } = findShortestRoute(neighbours, opensAt, head, goals);
    if (!route) return;
    yield route;
    opensAt[route.at(-2) ?? route[0]!] = NEVER;
  }
}

/**
 * A step that eats nothing and keeps a loop. Random steps reshape the body until a meal is safe.
 */
function waitingStep(map: BoardMap, backtracks?: number): CellIndex | undefined {
  const { game, head, goals } = map;
  const random = createRandom(0, `shuffle ${game.tick}`);
  const picksAtRandom = random(RANDOM_LOOP_ODDS) === 0;
  const choices = openSteps(map, head)
    .filter((step) => !goals.includes(step))
    .flatMap((step) => {
      const future = snakeAfterRoute(map, [step]);
      const loop = future.needsNoEscape
        ? []
        : findLoop(map, future, goalsLeft(map, [step]), backtracks);
      return loop ? [{ step, loop }] : [];
    });
  return maxBy(choices, ({ loop }) => (picksAtRandom ? 0 : loop.length) + random(100) / 100)?.step;
}

/** When it can't wait, it takes the least risky meal, or a loop that passes through a meal. */
function leastRiskyStep(map: BoardMap, routes: CellIndex[][]): CellIndex | undefined {
  const hasClearLoop = (step: CellIndex): boolean =>
    areMealsPlain(map) && !!findClearLoop(map, snakeAfterRoute(map, [step]));
  const meals = routes.map((route) => ({
    step: route[0],
    risk: riskOfBeingTrapped(map, route, 1),
  }));
  const { step, risk = Infinity } = maxBy(meals, (meal) => -meal.risk) ?? {};
  if (risk === 0) return step;
  const onLoop = openSteps(map, map.head).find(hasClearLoop);
  return onLoop ?? (risk < Infinity ? step : stepToStayAlive(map));
}

/** Goes for a meal if the risk is small enough, and otherwise waits for a safer one. */
export function stepWithoutLanes(map: BoardMap): CellIndex | undefined {
  const maxRisk = acceptedRisk(map.game);
  const routes: CellIndex[][] = [];
  for (const route of routesToGoals(map)) {
    if (riskOfBeingTrapped(map, route, maxRisk) <= maxRisk) return route[0];
    routes.push(route);
  }
  return waitingStep(map) ?? waitingStep(map, FINAL_BACKTRACKS) ?? leastRiskyStep(map, routes);
}
