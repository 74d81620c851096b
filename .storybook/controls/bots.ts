import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
  type Bot,
} from '@snake/core/bots';
import { recordCall } from '../source-code/record-call';

/** The names have no punctuation, since Storybook drops such a value from the address. */
export const BOTS: Record<string, () => Bot> = {
  autopilot: () => recordCall(createAutopilot),
  pathfinder: () => recordCall(createPathfinder),
  'random walker': () => recordCall(createRandomWalker),
  'easy rival': () => recordCall(createRival, 'easy'),
  'normal rival': () => recordCall(createRival, 'normal'),
  'hard rival': () => recordCall(createRival, 'hard'),
};

/** The `bots` prop. A single snake gets the bot. With several, the visitor steers the first. */
export function assignBots(bot: string, snakes: number): (Bot | null)[] {
  const create = BOTS[bot]!;
  return snakes === 1 ? [create()] : [null, ...Array.from({ length: snakes - 1 }, create)];
}
