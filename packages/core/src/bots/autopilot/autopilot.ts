import { toCell, type CellIndex } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import type { GameState, Snake } from '../../state/game-state';
import { hasTrait, hasWrongFood } from '../../state/kinds';
import { toBot, directionTo, type Bot } from '../bot';
import { chooseRivalDirection } from '../rivals/rival';
import { findEscapeAfter } from '../pathfinding/escape-route';
import { buildBoardMap } from '../pathfinding/build-board-map';
import { stepToDirection } from '../pathfinding/board-map';
import { createSimulator, hasUnpredictableTwist } from '../simulation/simulator';
import { movesSurvived } from '../simulation/survival';
import { isLongStalled } from '../stalling';
import { isSameBoard, nextPlannedStep, type PlannedRoute } from './planned-route';
import { buildLanes, type Lanes } from './lanes';
import { growsByOneAtMost } from './without-lanes/risk';
import { stepWithoutLanes } from './without-lanes/choose-step';
import { planOnLanes } from './plan-on-lanes';

/** How many moves it simulates, when a twist may make the lanes unsafe. */
const LOOKAHEAD = 8;

/**
 * Lanes often leave only one exit, so they don't work if something can block it or move the head.
 */
function suitsLanes(game: GameState): boolean {
  const hasHazards = game.kinds.some(({ type, harmful }) => harmful || type === 'piece');
  const hasDeadlySides = game.foods.some(({ food }) => food.deadlySides);
  return !hasWrongFood(game) && !hasHazards && !hasDeadlySides && !hasTrait(game, 'extraFoods');
}

/**
 * A bot that fills the board in few moves. From the start of a plain game with one snake it can't
 * lose. In any other game it goes for food only while it can still reach its tail. It remembers its
 * route between ticks, so use the same bot for the whole game.
 *
 * @example
 * <SnakeBoard bots={[createAutopilot()]} autoStart timeScale={20} />
 */
export function createAutopilot(): Bot {
  let lastSeen: GameState | undefined;
  let lanes: Lanes[] = [];
  let plan: PlannedRoute | undefined;

  function followLanes(game: GameState, snake: Snake): CellIndex | undefined {
    if (!lastSeen || !isSameBoard(lastSeen, game)) [lanes, plan] = [buildLanes(game), undefined];
    else if (game.tick !== lastSeen.tick && game.tick !== lastSeen.tick + 1) plan = undefined;
    lastSeen = game;

    const planned = plan && nextPlannedStep(plan, game);
    if (planned !== undefined || !lanes.length) return planned;

    const map = buildBoardMap(game, snake);
    const steps = planOnLanes(map, lanes);
    plan = steps && { start: game, trail: [...map.body].reverse().concat(steps) };
    return steps?.[0];
  }

  function chooseDirection(game: GameState, snake: Snake): Direction | undefined {
    const step = suitsLanes(game) ? followLanes(game, snake) : undefined;
    if (step !== undefined && growsByOneAtMost(game))
      return directionTo(game, snake, toCell(game.options, step));

    // A meal that stops the tail for several moves can block a lane, so check for an escape route.
    const map = buildBoardMap(game, snake);
    return stepToDirection(
      map,
      step !== undefined && findEscapeAfter(map, [step]).route ? step : stepWithoutLanes(map),
    );
  }

  return toBot((game, snake, engine) => {
    const simulator = createSimulator(game, snake, engine);
    // A twist may have made the food that the lanes lead to useless.
    const isStuck = hasUnpredictableTwist(game) && isLongStalled(game);
    const playsAsRival = game.snakes.length > 1 || isStuck || (simulator && !suitsLanes(game));
    const way = playsAsRival ? undefined : chooseDirection(game, snake);
    const isSafe =
      way &&
      (!simulator || movesSurvived(simulator, simulator.start, way, LOOKAHEAD) === LOOKAHEAD);
    return isSafe ? way : chooseRivalDirection('hard', game, snake, simulator);
  });
}
