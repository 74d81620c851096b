import { toCell, type CellIndex } from '../../board/cell-index';
import type { Direction } from '../../board/direction';
import type { GameState, Snake } from '../../state/game-state';
import { hasTrait, hasWrongFood } from '../../state/kinds';
import { toBot, wayTo, type Bot } from '../bot';
import { playAs } from '../rivals/rival';
import { escapeAfter } from '../sight/escape';
import { survey } from '../sight/survey';
import { toWay } from '../sight/view';
import { createTrial } from '../trial/trial';
import { movesSurvived } from '../trial/survive';
import { isSameBoard, nextStep, type Journey } from './journey';
import { layLanes, type Lanes } from './lanes';
import { growsByOneAtMost } from './off-lanes/risk';
import { roam } from './off-lanes/roam';
import { planOnLanes } from './plan';

/** How many moves it tries ahead, where a twist may have rules that the lanes know nothing of. */
const FORESIGHT = 8;

/** Lanes often leave one way on, so they are no use where something can bar it or carry the head off. */
function suitsLanes(game: GameState): boolean {
  const hasHazards = game.kinds.some(({ type, harmful }) => harmful || type === 'piece');
  const hasDeadlySides = game.foods.some(({ food }) => food.deadlySides);
  return !hasWrongFood(game) && !hasHazards && !hasDeadlySides && !hasTrait(game, 'extraFoods');
}

/**
 * A bot that fills the board, in few moves. From the start of a plain game with one snake it can't
 * lose. Anywhere else it goes for food only while it can still reach its tail. It remembers its
 * route between ticks, so keep one for the whole game.
 *
 * @example
 * <SnakeBoard bots={[createAutopilot()]} autoStart timeScale={20} />
 */
export function createAutopilot(): Bot {
  let lastSeen: GameState | undefined;
  let lanes: Lanes[] = [];
  let journey: Journey | undefined;

  function followLanes(game: GameState, snake: Snake): CellIndex | undefined {
    if (!lastSeen || !isSameBoard(lastSeen, game)) [lanes, journey] = [layLanes(game), undefined];
    else if (game.tick !== lastSeen.tick && game.tick !== lastSeen.tick + 1) journey = undefined;
    lastSeen = game;

    const planned = journey && nextStep(journey, game);
    if (planned !== undefined || !lanes.length) return planned;

    const view = survey(game, snake);
    const steps = planOnLanes(view, lanes);
    journey = steps && { start: game, trail: [...view.body].reverse().concat(steps) };
    return steps?.[0];
  }

  function chooseWay(game: GameState, snake: Snake): Direction | undefined {
    const step = suitsLanes(game) ? followLanes(game, snake) : undefined;
    if (step !== undefined && growsByOneAtMost(game))
      return wayTo(game, snake, toCell(game.options, step));

    // A meal that holds the tail still for several moves can block a lane, so it needs a check.
    const view = survey(game, snake);
    return toWay(view, step !== undefined && escapeAfter(view, [step]).route ? step : roam(view));
  }

  return toBot((game, snake, engine) => {
    const trial = createTrial(game, snake, engine);
    const isUnplanned = game.snakes.length > 1 || (trial && !suitsLanes(game));
    const way = isUnplanned ? undefined : chooseWay(game, snake);
    const holds =
      way && (!trial || movesSurvived(trial, trial.start, way, FORESIGHT) === FORESIGHT);
    return holds ? way : playAs('hard', game, snake, engine);
  });
}
