import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
  type Bot,
} from '@snake/core/bots';

/** Each choice is named by the code that makes it. */
export const BOTS: Record<string, () => Bot> = {
  'createAutopilot()': createAutopilot,
  'createPathfinder()': createPathfinder,
  'createRandomWalker()': createRandomWalker,
  "createRival('easy')": () => createRival('easy'),
  "createRival('normal')": () => createRival('normal'),
  "createRival('hard')": () => createRival('hard'),
};

/** Who plays each snake: a lone one gets the bot, and among several the first is left to you. */
export function seat(bot: string, snakes = 1): (string | null)[] {
  return snakes === 1
    ? [bot]
    : [null, ...Array<string>(Math.max(0, Math.min(snakes, 8) - 1)).fill(bot)];
}
