import { expect, test } from 'vitest';
import { countWork, createGame, reduce, selectFood } from '../index';
import { play } from '../testing/play';

const CROWDED = { cols: 12, rows: 5, food: { count: 60, everyTicks: 1, ordered: true } };

test('a search that failed is not repeated while nothing changes', () => {
  const waiting = { ...CROWDED, atWall: 'stop', snakes: [{ cells: [{ x: 11, y: 0 }] }] };
  const game = play(createGame(waiting), '...');
  expect(countWork(() => play(game, '.'.repeat(100))).work).toBeLessThan(300);
});

test('food that found no cell is served when a snake has moved out of the way', () => {
  const game = reduce(createGame(CROWDED), { type: 'start' });
  const forgetful = { ...game, cellsToRetry: null };
  const after = play(game, '..');
  expect(selectFood(after).length).toBeGreaterThan(selectFood(game).length);
  expect(selectFood(after)).toEqual(selectFood(play(forgetful, '..')));
});
