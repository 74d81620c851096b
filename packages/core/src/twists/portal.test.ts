import { expect, test } from 'vitest';
import { createGame, selectEvents, selectFood, selectScore, selectSnake } from '..';
import type { GameOptions } from '..';
import { keyOf } from '../testing/cells';
import { expectPlay, fromLevel, play } from '../testing/play';

// On these boards the other end has only one cell to go to.
const PORTAL: GameOptions = { twists: ['portal'], food: { count: 1 } };

test('foods come in pairs', () => {
  const game = createGame({ twists: ['portal'], food: { count: 2, ordered: true } });
  expect(selectFood(game)).toMatchObject(
    [1, 1, 2, 2].map((n) => ({ kind: 'portal', pair: n, number: n })),
  );
});

test('eating one end brings the head out at the other, as one meal', () => {
  const game = expectPlay(
    '.',
    `
    o>$#  oo.#
    ##$#  ##^#
  `,
    PORTAL,
  );
  expect(selectSnake(game)).toMatchObject({ score: 1, eaten: 1 });
  expect(selectEvents(game)).toMatchObject([{ type: 'eat', food: { x: 2, y: 0, kind: 'portal' } }]);
});

test('the body follows through', () => {
  const start = fromLevel('oo>$....\n........\n........', { ...PORTAL, wrap: true });
  const { x, y } = selectFood(start)[1]!;
  const beyond = keyOf({ x: (x + 1) % 8, y });
  const cells = selectSnake(play(start, '..')).cells.map(keyOf);
  expect(cells).toEqual([beyond, keyOf({ x, y }), '2,0', '1,0']);
});

test('two snakes that enter both ends change places, and one new pair comes', () => {
  const game = expectPlay(
    '.',
    `
    >$#  $<#
    #$<  #>$
  `,
    { ...PORTAL, food: { count: 1, growth: 0, everyTicks: null } },
  );
  expect([selectScore(game, 0), selectScore(game, 1)]).toEqual([1, 1]);
  expect(selectFood(game)).toMatchObject([{ pair: 2 }, { pair: 2 }]);
});

test('the last free cell gets an apple, so the board can be filled', () => {
  const game = fromLevel('o>$\n###', PORTAL);
  expect(selectFood(game)).toEqual([{ x: 2, y: 0, kind: 'apple' }]);
  expect(play(game, '.').status).toBe('won');
});
