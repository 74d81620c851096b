import { selectPlayers } from '../index';
import { expect, test } from 'vitest';
import { selectHead, selectSnake, selectWalls, type GameOptions } from '..';
import { countAreas } from '../testing/cells';
import { fromLevel, play } from '../testing/play';
import { playRandomly } from '../testing/random-games';

test('every other food leaves a wall', () => {
  const game = fromLevel(`>$$$$.......\n${'............\n'.repeat(9)}`, { twists: ['bricks'] });
  const walls = ['.', '..', '...', '....'].map((script) => selectWalls(play(game, script)).length);
  expect(walls).toEqual([0, 1, 1, 2]);
});

test.each<GameOptions>([
  { twists: ['bricks', 'peaceful'] },
  { twists: ['bricks', 'peaceful'], wrap: true },
  { twists: ['bricks', 'peaceful'], snakes: 3, goal: null },
  { twists: ['bricks', 'peaceful', 'twin'], snakes: [{ length: 8 }] },
  { twists: ['bricks', 'peaceful', 'portal'] },
  {
    twists: ['bricks', 'peaceful'],
    preset: 'labyrinth',
    cols: 14,
    rows: 14,
    food: { count: 100, growth: 0 },
  },
])('a brick is more than three cells from every head, and cuts nothing off: %j', (rules) => {
  const options = { cols: 13, rows: 11, food: { count: 30, growth: 0 }, ...rules };
  let bricks = 0;
  playRandomly(options, 1, 400, (game, before) => {
    const { cols, rows, wrap } = game.options;
    const along = (gap: number, side: number) =>
      Math.min(Math.abs(gap), wrap ? side - Math.abs(gap) : side);
    for (const brick of selectWalls(game).slice(selectWalls(before).length)) {
      bricks++;
      for (const player of selectPlayers(game).filter((i) => selectSnake(game, i).alive)) {
        const { x, y } = selectHead(game, player);
        expect(Math.max(along(x - brick.x, cols), along(y - brick.y, rows))).toBeGreaterThan(3);
      }
      expect(countAreas(game, selectWalls(game))).toBe(1);
    }
  });
  expect(bricks).toBeGreaterThan(10);
});

test('where no place is fair, there is no brick', () => {
  const ring = fromLevel('>$$.........\n############', { twists: ['bricks'], wrap: true });
  expect(selectWalls(play(ring, '..'))).toBe(selectWalls(ring));
});
