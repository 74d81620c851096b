import { createGame } from '@snake/core';
import { createReplay, playReplay } from '@snake/core/replay';
import { expect, test } from 'vitest';
import { computeStatsByTick, getElapsedMs, getStartingScore } from './game-stats';

const ticks = (count) => [{ type: 'start' }, ...Array(count).fill({ type: 'tick' })];

test('a ghost of several players has the best of their scores, as their record does', () => {
  const snakes = [0, 2].map((y) => ({ cells: [{ x: 0, y }], direction: 'right' }));
  const at = [1, 2, 3, 4].map((x) => ({ x, y: 2 }));
  const replay = createReplay({ cols: 20, rows: 20, seed: 1, snakes, food: { at } }, ticks(4));
  function scoreWith(humans) {
    const steps = computeStatsByTick(replay, humans);
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value.score;
    }
  }
  expect([scoreWith(1), scoreWith(2)]).toEqual([0, 4]);
});

test('the time of a game that ran out of time is its limit', () => {
  const options = { seed: 1, wrap: true, timeLimitMs: 1000, speed: { tickMs: 300 } };
  expect(getElapsedMs(playReplay(createReplay(options, ticks(9))))).toBe(1000);
});

test('the starting score is that of the human players', () => {
  const state = createGame({ snakes: [{ score: 100 }, { score: 200 }] });
  expect([getStartingScore(state, 1), getStartingScore(createGame(), 1)]).toEqual([100, 0]);
});
