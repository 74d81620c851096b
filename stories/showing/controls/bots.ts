import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
  type Bot,
} from '@snake/core/bots';
import { call } from '../source/call';

/** The names have no punctuation, since Storybook drops such a value from the address. */
export const BOTS: Record<string, () => Bot> = {
  autopilot: () => call(createAutopilot),
  pathfinder: () => call(createPathfinder),
  'random walker': () => call(createRandomWalker),
  'easy rival': () => call(createRival, 'easy'),
  'normal rival': () => call(createRival, 'normal'),
  'hard rival': () => call(createRival, 'hard'),
};

/** Who plays each snake: a lone one gets the bot, and among several the first is left to you. */
export function seat(bot: string, snakes: number): (Bot | null)[] {
  const create = BOTS[bot]!;
  return snakes === 1 ? [create()] : [null, ...Array.from({ length: snakes - 1 }, create)];
}
