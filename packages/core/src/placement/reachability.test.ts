import { expect, test } from 'vitest';
import { withTwists } from '../testing/twists';
import { defineTwist, selectFood, selectPieces } from '..';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const blocks = defineTwist({
  name: 'blocks',
  version: 1,
  pieces: { block: { glyph: 'B', label: 'Block', solid: true } },
});
const masonry = defineTwist({
  ...blocks,
  onSetUp: (game) => game.pieces().forEach(game.addWall),
});
const ROOMS = `
  .......B....
  o>.....B....
  .......B....
  .......B....
  .......B....`;

test.each([
  ['solid pieces', [blocks]],
  ['new walls', [masonry]],
  ['solid pieces, with portals', [blocks, 'portal']],
  ['solid pieces, with locks', [blocks, 'locks']],
  ['solid pieces, with crates', [blocks, 'crates']],
])('nothing is served behind %s', (_, twists) => {
  const { fromLevel } = withTwists(twists, { B: 'block' });
  for (const seed of SEEDS) {
    const game = fromLevel(ROOMS, { seed, food: { count: 1 } });
    const served = [...selectFood(game), ...selectPieces(game).filter(({ serving }) => serving)];
    expect(served.length).toBeGreaterThan(0);
    expect(served.filter(({ x }) => x > 7)).toEqual([]);
  }
});

const { create, fromLevel } = withTwists([blocks], { B: 'block' });

test('nor in a dead end that they make', () => {
  const level = `
    o>.BBBBB
    ........
    ...BBB.B`;
  for (const seed of SEEDS)
    expect(selectFood(fromLevel(level, { seed, food: { count: 1 } }))[0].x).toBeLessThan(3);
});

test.each([
  ['the snake', 2, (x) => x < 10],
  ['the rest', 40, (x) => x > 10],
])('on a board too large to search whole, with %s shut in', (_, x, isOnItsSide) => {
  const pieces = Array.from({ length: 50 }, (_, y) => ({ x: 10, y, kind: 'block' }));
  const snakes = [{ cells: [{ x, y: 5 }] }];
  const game = create({ seed: 1, cols: 60, rows: 50, pieces, snakes, food: { count: 30 } });
  expect(selectFood(game).map((food) => isOnItsSide(food.x))).toEqual(Array(30).fill(true));
});

test('food waits while no cell can be reached', () => {
  expect(selectFood(fromLevel('o>B.\nBBB.\n....', { food: { count: 1 } }))).toEqual([]);
});
