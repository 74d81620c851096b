import { expect, test } from 'vitest';
import { createGame, selectFood, type GameOptions } from '..';
import { expectPlay, fromLevel, play } from '../testing/play';

const STILL: GameOptions = { twists: ['drift'], atWall: 'stop' };

/** The rules with a seed that sends the level's first food to the right. */
function rightwards(level: string, rules: GameOptions = {}): GameOptions {
  for (let seed = 0; ; seed++) {
    const options = { ...STILL, ...rules, seed };
    if (selectFood(fromLevel(level, options))[0]!.heading === 'right') return options;
  }
}

test('food moves every other tick, and bounces off a wall and off a snake', () => {
  expectPlay(
    ['.', '.', '..', '..'],
    `
    <$.#  <$.#  <.$#  <$.#  <.$#
    ....  ....  ....  ....  ....
  `,
    rightwards('<$.#\n....'),
  );
});

test('with no way to go, it stays', () => {
  expectPlay(
    '....',
    `
    <$#.  <$#.
    ....  ....
  `,
    rightwards('<$#.\n....'),
  );
});

test('it crosses a wrapping edge', () => {
  expectPlay(
    '..',
    `
    ...$  $...
    #<..  #<..
  `,
    rightwards('...$\n#<..', { wrap: true }),
  );
});

test('portals and poison drift too, and keep what they are', () => {
  const game = createGame({ twists: ['portal', 'poison', 'drift'], food: { ordered: true } });
  const [before, after] = [selectFood(game), selectFood(play(game, '..'))];
  expect(after).toHaveLength(3);
  after.forEach(({ x, y, heading, ...rest }, i) => {
    expect(before[i]).toMatchObject(rest);
    expect(Math.abs(x - before[i]!.x) + Math.abs(y - before[i]!.y)).toBe(1);
  });
});
