import { toBot, type Bot } from './bot';
import { playForTime } from './sight/forage';
import { findFood } from './sight/search';
import { survey } from './sight/survey';

/**
 * A bot that takes a shortest way to the nearest food that it may eat, with no thought for what
 * comes after. It solves any maze in the fewest moves.
 *
 * @example
 * <SnakeBoard preset="maze" bots={[createPathfinder()]} />
 */
export function createPathfinder(): Bot {
  return toBot((game, snake) => {
    const view = survey(game, snake);
    return findFood(view)?.[0] ?? playForTime(view);
  });
}
