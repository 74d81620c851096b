import { expect, test } from 'vitest';
import { createGame, selectTurns } from '../index';
import { expectPlay, play } from '../testing/play';

test('two quick keys make a U-turn over two ticks, and the second is not lost', () => {
  expectPlay(
    ['^<.', '.'],
    `
    ....  ..^.  .<o.
    oo>.  .oo.  ..o.
  `,
  );
});

test.each([
  ['a repeat of the heading is dropped', '>>', []],
  ['a repeat of the last waiting turn is dropped', '^^', ['up']],
  ['a turn into the neck is dropped', '<', []],
  ['the opposite of the last waiting turn replaces it', '^v', ['down']],
  ['it does so in a full queue too', '^<v^', ['up', 'left', 'up']],
  ['mashed keys steer for three ticks at most', '^<v><><>', ['up', 'left', 'down']],
  ['a tick takes one turn', '^<v.', ['left', 'down']],
])('%s', (_, script, turns) => {
  expect(selectTurns(play(createGame(), script))).toEqual(turns);
});

test('a dropped turn returns the same state', () => {
  const game = play(createGame(), '^');
  expect(play(game, '^')).toBe(game);
});

test('a snake of one cell may reverse, and may take that back', () => {
  expectPlay(
    ['<.', '><.'],
    `
    ..>.  .<..  <...
    ....  ....  ....
  `,
  );
});

test('a snake that has turned to a wall still cannot turn into its neck', () => {
  const game = expectPlay(
    ['^.', '<.', 'v.'],
    `
    oo>.  oo^.  oo^.  .oo.
    ....  ....  ....  ..v.
  `,
    { atWall: 'stop' },
  );
  expect(game.status).toBe('playing');
});

test('a U-turn whose first half is blocked does not kill', () => {
  const game = expectPlay(
    '^<..',
    `
    oo>.  oo^.
    ....  ....
  `,
    { atWall: 'stop' },
  );
  expect(game.status).toBe('playing');
});
