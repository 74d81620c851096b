import { expect, test } from 'vitest';
import { selectTurns, type GameOptions } from '..';
import { expectPlay } from '../testing/play';

const TWIN: GameOptions = { twists: ['twin'] };

test('on eating, head and tail change places', () => {
  expectPlay(
    ['.', '.'],
    `
    ..oo>$  ..<ooo  .<ooo.
    ......  ......  ......
  `,
    TWIN,
  );
});

test('the new head takes an open side if a wall is ahead', () => {
  expectPlay(
    '.',
    `
    oo>$  vooo
    ....  ....
  `,
    TWIN,
  );
});

test('turns meant for the old head are dropped, and the new neck is protected', () => {
  const game = expectPlay(
    ['v<.', 'v.'],
    `
    ....  ....  ..^.
    ..>.  ..^.  ..o.
    ..$.  ..o.  ....
  `,
    TWIN,
  );
  expect(selectTurns(game)).toEqual([]);
});

test('a snake of one cell turns round', () => {
  expectPlay(
    '.',
    `
    >$.  .<.
    ...  ...
  `,
    { ...TWIN, food: { growth: 0 } },
  );
});

test('with a portal, the far end becomes the tail', () => {
  expectPlay(
    '.',
    `
    o>$#  <o.#
    ##$#  ##o#
  `,
    { twists: ['portal', 'twin'], food: { count: 1 } },
  );
});
