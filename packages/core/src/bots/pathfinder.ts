import { toBot, type Bot } from './bot';
import { givingWay } from './rivals/meetings';
import { playForTime } from './sight/forage';
import { findFood } from './sight/search';
import { survey } from './sight/survey';
import { toWay } from './sight/view';

/**
 * A bot that takes a shortest way to the nearest food that it may eat, with no thought for what
 * comes after. It solves any maze in the fewest moves.
 *
 * @example
 * <SnakeBoard preset="maze" bots={[createPathfinder()]} />
 */
export function createPathfinder(): Bot {
  return toBot((game, snake) => {
    const view = givingWay(survey(game, snake));
    return toWay(view, findFood(view)?.[0] ?? playForTime(view));
  });
}
