import { expect, test } from 'vitest';
import { createGame, selectHead, SnakeError } from '../index';
import { createRandomWalker } from './index';
import { step } from './testing/play';

function walk(bot, ticks, player = 0) {
  const game = createGame();
  return Array.from({ length: ticks }, (_, tick) => bot({ ...game, tick }, player));
}

test('picks each of the four directions equally often', () => {
  const picks = walk(createRandomWalker(), 4000);
  for (const direction of ['up', 'right', 'down', 'left']) {
    expect(Math.abs(picks.filter((pick) => pick === direction).length - 1000)).toBeLessThan(100);
  }
});

test('walks the same way for the same seed and player, and no other', () => {
  const first = walk(createRandomWalker('a'), 30);
  expect(walk(createRandomWalker('a'), 30)).toEqual(first);
  expect(walk(createRandomWalker('b'), 30)).not.toEqual(first);
  expect(walk(createRandomWalker('a'), 30, 1)).not.toEqual(first);
});

test('wanders through a maze unharmed', () => {
  const bot = createRandomWalker(1);
  const visited = new Set();
  let game = createGame({ preset: 'maze' });
  for (let i = 0; i < 500; i++) {
    game = step(game, bot);
    visited.add(JSON.stringify(selectHead(game)));
  }
  expect(game.status).toBe('playing');
  expect(visited.size).toBeGreaterThan(10);
});

test('refuses a bad seed', () => {
  expect(() => createRandomWalker(0.5)).toThrow(SnakeError);
});
