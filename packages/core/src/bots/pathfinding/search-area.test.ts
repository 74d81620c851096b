import { expect, test } from 'vitest';
import { createGame, selectSnake } from '../..';
import { createRival } from '..';
import { play } from '../testing/play';

const LEVELS = ['easy', 'normal', 'hard'] as const;
const hasEaten = (game) => selectSnake(game).eaten > 0;

test.each(LEVELS)('%s looks at no more cells of a larger board', (name) => {
  const [small, large] = [60, 500].map((side) => {
    const game = createGame({ cols: side, rows: side, snakes: 7 });
    let looks = 0;
    const counting = { get: (row, x) => (looks++, row[x]) };
    createRival(name)({ ...game, grid: game.grid.map((row) => new Proxy(row, counting)) });
    return looks;
  });
  expect(small).toBeGreaterThan(0);
  expect(large).toBeLessThan(small * 1.1);
});

test.each(LEVELS)('%s fetches a food that is out of sight', (name) => {
  const snakes = [
    {
      cells: [
        { x: 5, y: 5 },
        { x: 4, y: 5 },
      ],
    },
  ];
  const board = { cols: 120, rows: 60, snakes, food: { at: [{ x: 90, y: 50 }] } };
  const ticks = [false, true].map(
    (wrap) =>
      play(
        createGame({ ...board, wrap }),
        [createRival(name)],
        (game) => hasEaten(game) || game.tick > 200,
      ).tick,
  );
  // The shortest ways are 130 moves, and 50 across the edges.
  expect(ticks[0]).toBeLessThan(170);
  expect(ticks[1]).toBeLessThan(80);
});

test('a rival finds its way round a wall that is longer than it can see', () => {
  const walls = Array.from({ length: 68 }, (_, y) => ({ x: 30, y }));
  const snakes = [
    {
      cells: [
        { x: 25, y: 2 },
        { x: 24, y: 2 },
      ],
    },
  ];
  const game = createGame({ cols: 45, rows: 70, walls, snakes, food: { at: [{ x: 35, y: 2 }] } });
  expect(hasEaten(play(game, [createRival()], (now) => hasEaten(now) || now.tick > 500))).toBe(
    true,
  );
});
