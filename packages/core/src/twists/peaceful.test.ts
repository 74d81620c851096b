import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, selectEvents, type GameOptions } from '..';
import { expectPlay } from '../testing/play';
import { anySeed, playRandomly, twistedOptions } from '../testing/random-games';

const PEACEFUL: GameOptions = { twists: ['peaceful'] };

test('a blocked snake waits, at its full length', () => {
  expectPlay(
    ['...', 'v.'],
    `
    oo>#  oo>#  .oo#
    ....  ....  ..v.
  `,
    PEACEFUL,
  );
});

test('a snake that is boxed in shortens until it has a way out', () => {
  expectPlay(
    ['.', '...', '<.'],
    `
    oo>#  .o>#  ..>#  .<.#
    ####  ####  ####  ####
  `,
    PEACEFUL,
  );
});

test('where heads meet, the longer goes and equals both wait', () => {
  expectPlay(
    '.',
    `
    oo>.<o  .oo><o
    ......  ......
    .o>.<o  .o>.<o
  `,
    PEACEFUL,
  );
});

test('a snake that waits holds up those behind it', () => {
  expectPlay(
    '.',
    `
    >>>#  >>>#
    ....  ....
  `,
    PEACEFUL,
  );
});

test('food out of order is in the way', () => {
  expectPlay(
    '.',
    `
    $>$.  $>$.
    ....  ....
  `,
    { ...PEACEFUL, food: { ordered: true } },
  );
});

test('with several snakes the goal defaults to 20', () => {
  const goalOf = (options: GameOptions) => createGame({ ...PEACEFUL, ...options }).options.goal;
  const cases = [{}, { snakes: 2 }, { snakes: 2, goal: 5 }, { snakes: 2, goal: null }];
  expect(cases.map(goalOf)).toEqual([null, 20, 5, null]);
});

test('nothing kills, whatever the other rules', () => {
  const isHarmless = fc.property(twistedOptions, anySeed, (options, seed) => {
    const twists = [...new Set([...options.twists!, 'peaceful' as const])];
    playRandomly({ ...options, twists }, seed, 50, (game) => {
      expect(selectEvents(game).map(({ type }) => type)).not.toContain('die');
    });
  });
  fc.assert(isHarmless, { seed: 1, numRuns: 60 });
});
