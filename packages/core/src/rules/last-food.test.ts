import { expect, test } from 'vitest';
import { createGame, parseLevel, resolveOptions, selectFood, selectWinner } from '../index';
import { createReplay, decodeReplay, encodeReplay } from '../replay/index';
import { play } from '../testing/play';
import { withTwists } from '../testing/twists';

function gameOf(text, options = {}) {
  const level = parseLevel(text);
  return createGame({ ...level, ...options, food: { ...level.food, replace: false } });
}

test('eaten food is not replaced, and a lone snake wins with the last', () => {
  const game = play(gameOf('o>$.$.\n......'), '.');
  expect(game.status).toBe('playing');
  expect(selectFood(game)).toHaveLength(1);
  expect(play(game, '..').status).toBe('won');
});

test.each([
  ['o>$$..\n......\no>.$..', 0],
  ['o>.$..\n......\no>$$..', 1],
  ['o>.$..\n......\no>$...', null],
])('among several snakes the best score wins: %#', (level, winner) => {
  const game = play(gameOf(level), '..');
  expect([game.status, selectWinner(game)]).toEqual(['over', winner]);
});

test('a board that never had food goes on', () => {
  expect(play(createGame({ food: { count: 0, replace: false } }), '..').status).toBe('playing');
});

test.each([
  ['locks', 'o>$kL.\n......'],
  ['crates', 'o>$CT.\n......'],
])('it waits for the food that %s holds back', (twist, level) => {
  const legend = twist === 'locks' ? { k: 'key', L: 'lock' } : { C: 'crate', T: 'target' };
  const { fromLevel, play } = withTwists([twist], legend);
  // Near the head there is no fair place for a lock or a crate, so the `$` stays a food.
  const game = fromLevel(level, { food: { everyTicks: null, replace: false } });
  expect(play(game, '.').status).toBe('playing');
  expect(play(game, '...').status).toBe('won');
});

test('it is left out of the options by default, and kept in a replay', () => {
  expect(resolveOptions({ food: { replace: true } })).toEqual(resolveOptions());
  const options = { snakes: 2, twists: ['peaceful'], food: { replace: false } };
  const { food, goal } = decodeReplay(encodeReplay(createReplay(options, []))).options;
  expect([food.replace, goal]).toEqual([false, null]);
});
