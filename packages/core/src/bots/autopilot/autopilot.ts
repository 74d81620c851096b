import type { CellIndex } from '../../board/cell-index';
import type { GameState, Snake } from '../../state/game-state';
import { hasTrait } from '../../state/kinds';
import { toBot, type Bot } from '../bot';
import { contest } from '../rivals/contest';
import { escapeAfter } from '../sight/escape';
import { forage } from '../sight/forage';
import { survey } from '../sight/survey';
import { isSameBoard, nextStep, type Journey } from './journey';
import { layLanes, type Lanes } from './lanes';
import { planOnLanes } from './plan';

/** Lanes often leave one way on, so they are no use where something can bar it or carry the head off. */
function suitsLanes(game: GameState): boolean {
  const { ordered, count, everyTicks } = game.options.food;
  const hasWrongFood = ordered && (count > 1 || !!everyTicks);
  const hasHazards = game.kinds.some(({ type, harmful }) => harmful || type === 'piece');
  return !hasWrongFood && !hasHazards && !hasTrait(game, 'extraFoods');
}

function growsByOneAtMost({ options: { food } }: GameState): boolean {
  return [food, ...(food.varieties ?? [])].every(({ growth = 0 }) => growth <= 1);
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

  return toBot((game, snake) => {
    if (game.snakes.length > 1) return contest(survey(game, snake));
    const step = suitsLanes(game) ? followLanes(game, snake) : undefined;
    if (step !== undefined && growsByOneAtMost(game)) return step;

    // A meal that holds the tail still for several moves can block a lane, so it needs a check.
    const view = survey(game, snake);
    return step !== undefined && escapeAfter(view, [step]).route ? step : forage(view);
  });
}
