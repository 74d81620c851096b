import { expect, test } from 'vitest';
import { createGame, parseLevel, selectFood, selectSnake, selectWalls } from '../index';
import { firstVersion } from '../testing/play';
import { createPathfinder } from './index';
import { level, play } from './testing/play';

const hasEaten = (game) => selectSnake(game).eaten > 0;

/** A perfect maze has one route. It is what is left when every dead end has been filled in. */
function routeLength(game) {
  const { cols, rows } = game.options;
  const width = cols + 1;
  const open = new Set<number>();
  for (let y = 0; y < rows; y++) for (let x = 0; x < cols; x++) open.add(y * width + x);
  for (const { x, y } of selectWalls(game)) open.delete(y * width + x);
  const ends = [0, (rows - 1) * width + cols - 1];
  const isDeadEnd = (cell) =>
    !ends.includes(cell) && [1, -1, width, -width].filter((by) => open.has(cell + by)).length < 2;
  for (let dead; (dead = [...open].filter(isDeadEnd)).length;) {
    dead.forEach((cell) => open.delete(cell));
  }
  return open.size - 1;
}

test.each(['binary-tree', 'sidewinder', 'backtracker'] as const)(
  'solves %s mazes in the fewest moves',
  (algorithm) => {
    for (let seed = 0; seed < 5; seed++) {
      const game = createGame({ preset: 'maze', maze: { algorithm }, seed });
      const end = play(game, [createPathfinder()]);
      expect([end.status, end.tick]).toEqual(['won', routeLength(game)]);
    }
  },
);

test('goes for the food that is nearest by the way there', () => {
  const game = level(`
    .....
    $#^..
    .#o.$
    .#...`);
  const end = play(game, [createPathfinder()], hasEaten);
  expect([end.tick, selectSnake(end).cells[0]]).toEqual([3, { x: 4, y: 2 }]);
});

test('takes a short cut across the edge', () => {
  const game = level('.<o....$\n........', { wrap: true });
  expect(play(game, [createPathfinder()], hasEaten).tick).toBe(2);
});

test('passes through cells that the tail will have left', () => {
  const game = level(`
    ..$..
    .ooo.
    ...o.
    ..<o.`);
  expect(play(game, [createPathfinder()], hasEaten).tick).toBe(3);
});

test('goes round the foods whose number is not up', () => {
  const at = [6, 3, 4].map((x) => ({ x, y: 0 }));
  const game = level('oo>....\n.......', { food: { at, count: 3, ordered: true } });
  const end = play(game, [createPathfinder()], hasEaten);
  expect([end.tick, end.status]).toEqual([6, 'playing']);
  expect(selectFood(end).map(({ number }) => number)).toEqual([2, 3, 4]);
});

test('never eats poison', () => {
  let poisoned = false;
  const game = createGame({ cols: 8, rows: 8, twists: ['poison'], food: { count: 6 } });
  const end = play(game, [createPathfinder()], (now) => {
    const { cells, eaten } = selectSnake(now);
    poisoned ||= cells.length !== eaten + 3;
    return eaten === 10;
  });
  expect([selectSnake(end).eaten, poisoned]).toEqual([10, false]);
});

test('stays alive while the food is out of reach', () => {
  const game = firstVersion(parseLevel('oo>.#$\n....#.'));
  expect(play(game, [createPathfinder()]).status).toBe('playing');
});
