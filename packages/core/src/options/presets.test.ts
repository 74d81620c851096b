import { expect, test } from 'vitest';
import { createGame, presetNames, selectFood, selectHead, selectLength } from '../index';
import { selectScore, selectSnake, selectTickMs, selectWalls } from '../index';
import type { GameOptions, PresetName } from '../index';
import { everyCell } from '../testing/cells';
import { play } from '../testing/play';
import { playRandomly } from '../testing/random-games';
import { assertLegal } from '../testing/views';

/** The game after so many meals, laid in a row ahead of the snake. */
function afterMeals(options: GameOptions, meals: number) {
  const at = everyCell(100, 1).slice(1);
  const snakes = [{ cells: [{ x: 0, y: 0 }] }];
  return play(createGame({ ...options, cols: 100, snakes, food: { at } }), '.'.repeat(meals));
}

test.each<[PresetName, number, number, number, number]>([
  ['classic', 17, 15, 135, 1],
  ['feast', 48, 13, 100, 1],
  ['maze', 23, 23, 100, 1],
  ['accelerate', 31, 17, 150, 1],
  ['roam', 28, 27, 200, 0],
  ['arcade', 28, 28, 200, 1],
  ['numbers', 17, 15, 135, 3],
  ['labyrinth', 22, 18, 135, 1],
])('%s is %i×%i, with a tick of %i ms and %i foods', (preset, ...numbers) => {
  const game = createGame({ preset });
  const { cols, rows } = game.options;
  expect([cols, rows, selectTickMs(game), selectFood(game).length]).toEqual(numbers);
});

test('feast uncoils from (2,2) to length 5, and food piles up every 10 ticks', () => {
  const game = createGame({ preset: 'feast' });
  expect(selectSnake(game)).toMatchObject({ cells: [{ x: 2, y: 2 }], direction: 'right' });
  const after = (ticks: number) => play(game, '.'.repeat(ticks));
  expect([1, 4, 5].map((ticks) => selectLength(after(ticks)))).toEqual([2, 5, 5]);
  expect([9, 10, 19, 20].map((ticks) => selectFood(after(ticks)).length)).toEqual([1, 2, 2, 3]);
});

test('maze runs from corner to corner, where walls stop and the food wins', () => {
  const game = createGame({ preset: 'maze' });
  expect(game.options.maze).toEqual({ algorithm: 'sidewinder', corridor: 1 });
  expect(selectSnake(game).cells).toEqual([{ x: 0, y: 0 }]);
  expect(selectFood(game)).toEqual([{ x: 22, y: 22, kind: 'apple' }]);
  expect(play(game, '^...').status).toBe('playing');

  const crossed = play(
    createGame({ preset: 'maze', maze: null }),
    `${'.'.repeat(22)}v${'.'.repeat(22)}`,
  );
  expect([crossed.status, selectLength(crossed)]).toEqual(['won', 1]);
});

test("accelerate keeps food out of the head's row and column", () => {
  for (let seed = 0; seed < 200; seed++) {
    const game = createGame({ preset: 'accelerate', seed });
    expect(selectFood(game)[0]!.x).not.toBe(selectHead(game).x);
    expect(selectFood(game)[0]!.y).not.toBe(selectHead(game).y);
  }
});

test.each<[GameOptions, number, number]>([
  [{ preset: 'accelerate' }, 1, 145.5],
  [{ preset: 'accelerate' }, 36, 50.104],
  [{ preset: 'accelerate' }, 37, 50],
  [{ preset: 'arcade' }, 2, 184.32],
  [{ preset: 'arcade' }, 30, 60],
  [{ preset: 'arcade', speed: { tickMs: 20 } }, 5, 20],
  [{ preset: 'classic' }, 50, 135],
])('%j after %i foods has a tick of %d ms', (options, meals, tickMs) => {
  expect(selectTickMs(afterMeals(options, meals))).toBeCloseTo(tickMs, 2);
});

test('the snake that has eaten most sets the speed', () => {
  const snakes = [0, 1].map((y) => ({ cells: [{ x: 0, y }] }));
  const food = {
    count: 3,
    at: [
      { x: 1, y: 0 },
      { x: 1, y: 1 },
      { x: 2, y: 1 },
    ],
  };
  const game = createGame({ snakes, food, speed: { tickMs: 800, factor: 0.5 } });
  expect(selectTickMs(play(game, '..'))).toBe(200);
});

test('roam heads up from (14,12), and stops at the edge', () => {
  const game = createGame({ preset: 'roam' });
  expect(selectSnake(game)).toMatchObject({ cells: [{ x: 14, y: 12 }], direction: 'up' });
  const later = play(game, '.'.repeat(30));
  expect(selectSnake(later)).toMatchObject({ cells: [{ x: 14, y: 0 }], alive: true });
});

test('arcade starts in the middle, and gives 10 points a food', () => {
  const game = createGame({ preset: 'arcade', seed: 7 });
  const cells = [14, 13, 12].map((x) => ({ x, y: 14 }));
  expect(selectSnake(game)).toMatchObject({ cells, direction: 'right' });
  expect(selectHead(play(game, '^.'))).toEqual({ x: 14, y: 13 });
  expect(selectScore(afterMeals({ preset: 'arcade' }, 3))).toBe(30);
});

test('numbers has three numbered foods', () => {
  expect(selectFood(createGame({ preset: 'numbers' })).map((food) => food.number)).toEqual([
    1, 2, 3,
  ]);
});

test('labyrinth has a growing snake, with room ahead, among thick walls', () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = createGame({ preset: 'labyrinth', seed });
    expect(game.options).toMatchObject({ maze: { corridor: 2 }, food: { growth: 1 } });
    expect(selectWalls(game)).toHaveLength((11 * 9 - 59) * 4);
    expect(selectSnake(play(game, '...'))).toMatchObject({ alive: true });
  }
});

test.each(presetNames)('%s works at other sizes', (preset) => {
  const sides = { maze: [3, 5, 41], labyrinth: [2, 6, 42] }[preset as string] ?? [2, 3, 4, 7, 40];
  for (const cols of sides) {
    for (const rows of sides) {
      const game = createGame({ preset, cols, rows });
      assertLegal(game);
      expect(selectSnake(play(game, '.')).cause, `${cols}×${rows}`).not.toBe('wall');
      playRandomly(game.options, 1, 5, assertLegal);
    }
  }
});

test('fixed snakes and food move with the size', () => {
  expect(selectFood(createGame({ preset: 'maze', cols: 41, rows: 5 }))).toMatchObject([
    { x: 40, y: 4 },
  ]);
  expect(selectHead(createGame({ preset: 'arcade', cols: 10, rows: 60 }))).toEqual({ x: 5, y: 30 });
  expect(selectHead(createGame({ preset: 'roam', cols: 10 }))).toEqual({ x: 5, y: 12 });
});
