import type { GameOptions } from '@snake/core';

/** The page and the server share these. The server issues a seed for each game. */
export const rules: GameOptions = {
  cols: 15,
  rows: 13,
  timeLimitMs: 60_000,
  lives: 3,
  food: { count: 3, varieties: [{ name: 'golden', chance: 0.1, points: 5 }] },
};
