import { expect, test } from 'vitest';
import { defineTwist, directions, neighbour, selectFood, selectSnake } from '../index';
import { withTwists } from '../testing/twists';

const { fromLevel, play } = withTwists(['thorns']);
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const thornsOf = (game) => selectFood(game)[0].deadlySides;

test('one to three sides kill, and the others feed', () => {
  const level = `
    .......
    o>...$.
    .......`;
  const approaches = { left: '....', up: '^.>....v.', down: 'v.>....^.', right: '^.>.....v.<.' };
  const counts = new Set();
  for (const seed of SEEDS) {
    const game = fromLevel(level, { seed });
    counts.add(thornsOf(game).length);
    for (const side of directions) {
      expect(selectSnake(play(game, approaches[side]))).toMatchObject(
        thornsOf(game).includes(side)
          ? { cause: 'twist', by: 'thorns', eaten: 0 }
          : { alive: true, eaten: 1 },
      );
    }
  }
  expect([...counts].sort()).toEqual([1, 2, 3]);
});

test('in a corner, one of the two ways in is bare', () => {
  for (const seed of SEEDS)
    expect([['down'], ['left']]).toContainEqual(
      thornsOf(fromLevel('.....$\n......\no>....', { seed })),
    );
});

test('in a doorway, both ways in are bare', () => {
  for (const seed of SEEDS) {
    const thorns = thornsOf(fromLevel('.....#..\no>...$..\n.....#..', { seed }));
    expect(thorns.filter((side) => side === 'left' || side === 'right')).toEqual([]);
  }
});

test('thorns that arrive near a head point away from it', () => {
  for (const seed of SEEDS)
    expect(thornsOf(fromLevel('.....\no>.$.\n.....', { seed }))).not.toContain('left');
});

test('a portal is judged at the end that is entered', () => {
  for (const seed of SEEDS) {
    const game = fromLevel('........\no>...$..\n........\n........', { seed, twists: ['portal'] });
    if (selectFood(game)[1].y === 1) continue;
    expect(selectSnake(play(game, '....')).eaten).toBe(thornsOf(game).includes('left') ? 0 : 1);
  }
});

test('the thorns move when a wall shuts the way in', () => {
  const shut = defineTwist({
    name: 'shut',
    version: 1,
    onTick(game) {
      const [food] = game.foods();
      const bare = directions.filter((side) => !food.deadlySides.includes(side));
      for (const side of bare) game.addWall(neighbour(game.options, food, side));
    },
  });
  const walled = withTwists(['thorns', shut]);
  for (const seed of SEEDS) {
    const before = walled.create({ seed, food: { at: [{ x: 12, y: 3 }] } });
    const after = thornsOf(walled.play(before, '.'));
    expect(thornsOf(before).some((side) => !after.includes(side))).toBe(true);
  }
});

test('a thorny food never drifts up to a head', () => {
  const level = '.......\n>#.....\n.......';
  for (const seed of SEEDS) {
    const game = fromLevel(level, {
      seed,
      atWall: 'stop',
      twists: ['drift'],
      food: { count: 1, at: [{ x: 3, y: 1 }] },
    });
    expect(selectFood(play(game, '..'))[0].x).toBeGreaterThan(2);
  }
});
