import { expect, test } from 'vitest';
import { createGame, selectLength, selectWalls } from '../../..';
import { createAutopilot } from '../..';
import { play } from '../../testing/play';

const walls = [
  [2, 1],
  [7, 2],
  [4, 3],
  [1, 6],
  [6, 6],
  [3, 8],
].map(([x, y]) => ({ x, y }));
const fillOf = (game) => selectLength(game) / (100 - selectWalls(game).length);

test.each([
  [{ walls }, 0.85],
  [{ preset: 'numbers' }, 0.85],
  [{ twists: ['portal'] }, 0.7],
  [{ twists: ['bricks'] }, 0.7],
] as const)('it fills most of 10×10 with %j', (options, share) => {
  // It takes risks, so any one game may end early.
  const fills = (seed) => {
    const game = createGame({ ...options, cols: 10, rows: 10, seed });
    return fillOf(play(game, [createAutopilot()], (now) => fillOf(now) >= share)) >= share;
  };
  expect([4, 5, 6].filter(fills).length).toBeGreaterThanOrEqual(2);
});
