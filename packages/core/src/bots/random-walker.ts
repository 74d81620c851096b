import { directions } from '../board/direction';
import { checkSeed } from '../options/check-options';
import { createRandom } from '../random/random';
import type { Bot } from './bot';

/**
 * A bot that picks one of the four directions on each tick, whatever is in the way. The same seed
 * gives the same walk.
 *
 * @example
 * <SnakeBoard preset="maze" bots={[createRandomWalker(7)]} />
 */
export function createRandomWalker(seed: number | string = 0): Bot {
  checkSeed(seed, 'seed');
  return ({ tick }, player = 0) => directions[createRandom(seed, `walk ${player} ${tick}`)(4)]!;
}
