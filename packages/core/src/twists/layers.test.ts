import { expect, test } from 'vitest';
import { selectPlayer, selectSnake, selectTwistEvents } from '../index';
import { withTwists } from '../testing/twists';

const { expectPlay, fromLevel, play } = withTwists(['layers']);

test('a meal switches the layer in which the next cells are laid', () => {
  const fed = play(fromLevel('oo>$.$.\n.......'), '.');
  expect(selectTwistEvents(fed)).toMatchObject([{ type: 'switched', player: 0, layer: 1 }]);
  expect(selectSnake(play(fed, '.'))).toMatchObject({ layer: 1, layers: [1, 0, 0, 0] });
  expect(selectSnake(play(fed, '...'))).toMatchObject({ layer: 0, layers: [0, 1, 1, 0, 0] });
});

test('the head passes through what is in the other layer', () => {
  expectPlay(
    'v.<.^..',
    `......  ...^..
     oooo>.  ..ooo.
     ....$.  ...oo.`,
    { food: { growth: 2 } },
  );
});

test('and not through what is in its own', () => {
  const game = play(fromLevel('......\noooo>.\n......'), 'v.<.^.');
  expect(selectPlayer(game)).toMatchObject({ alive: false, cause: 'self' });
});

test('snakes in different layers pass through each other, even head on', () => {
  const game = play(fromLevel('o>$...<o\n........'), '....');
  expect([0, 1].map((player) => selectPlayer(game, player).alive)).toEqual([true, true]);
});

test('walls are in both', () => {
  expect(selectPlayer(play(fromLevel('o>$#\n....'), '..')).cause).toBe('wall');
});

test('a new life begins in the first layer', () => {
  const game = play(fromLevel('......o>$\n.........', { lives: 2 }), '..');
  expect(selectSnake(game)).toMatchObject({ alive: true, layer: 0, layers: [0, 0] });
});
