import { describe, expect, test } from 'vitest';
import { createGame, formatLevel, selectWalls, type GameOptions } from '../index';
import { countAreas, everyCell } from '../testing/cells';
import { errorOf } from '../testing/errors';

describe.each(['binary-tree', 'sidewinder', 'backtracker'] as const)('%s', (algorithm) => {
  const build = (options: GameOptions) =>
    createGame({ preset: 'maze', maze: { algorithm }, ...options });
  const wallsOf = (options: GameOptions) => formatLevel(build(options)).replace(/[>$]/g, '.');

  test('has exactly one route between any two open cells, and rooms on even coordinates', () => {
    for (const [cols, rows] of [
      [3, 3],
      [3, 11],
      [13, 3],
      [15, 11],
    ] as const) {
      for (let seed = 0; seed < 15; seed++) {
        const game = build({ cols, rows, seed });
        const lines = formatLevel(game).split('\n');
        const isOpen = (x: number, y: number) => (lines[y]?.[x] ?? '#') !== '#';
        const open = everyCell(cols, rows).filter(({ x, y }) => isOpen(x, y));
        const joins = open.reduce(
          (sum, { x, y }) => sum + +isOpen(x + 1, y) + +isOpen(x, y + 1),
          0,
        );

        // What is all of one piece, with one join fewer than it has cells, is a tree.
        expect([countAreas(game, selectWalls(game)), joins]).toEqual([1, open.length - 1]);
        expect(selectWalls(game).filter(({ x, y }) => x % 2 === 0 && y % 2 === 0)).toEqual([]);
      }
    }
  });

  test('comes from the seed', () => {
    expect(wallsOf({ seed: 1 })).toBe(wallsOf({ seed: 1 }));
    expect(wallsOf({ seed: 1 })).not.toBe(wallsOf({ seed: 2 }));
  });

  test('corridor: 2 doubles every cell', () => {
    const doubled = wallsOf({ cols: 9, rows: 7 }).replace(/./g, '$&$&').replace(/.+/g, '$&\n$&');
    expect(wallsOf({ cols: 18, rows: 14, maze: { algorithm, corridor: 2 } })).toBe(doubled);
  });

  test('fills the largest board without overflowing the stack', () => {
    const open = 2 * 250 * 250 - 1;
    expect(selectWalls(build({ cols: 499, rows: 499 })).length).toBe(499 * 499 - open);
  });
});

test.each<[GameOptions, string]>([
  [
    { preset: 'maze', cols: 20 },
    'cols must be an odd number times maze.corridor (1), such as 19 or 21, got 20',
  ],
  [{ preset: 'maze', rows: 500 }, 'such as 499, got 500'],
  [{ preset: 'maze', rows: 2 }, 'such as 3, got 2'],
  [{ preset: 'labyrinth', rows: 20 }, 'such as 18 or 22, got 20'],
  [{ preset: 'labyrinth', cols: 23 }, 'such as 22 or 26, got 23'],
])('%j is refused with the nearest sizes that work', (options, message) => {
  expect(errorOf(() => createGame(options)).message).toContain(message);
});
