import { describe, expect, test } from 'vitest';
import { everyCell, keyOf } from '../testing/cells';
import { expectPlay, fromLevel, play } from '../testing/play';
import { createGame, selectFood, selectSnake, type GameOptions } from '..';

const firstFood = (options: GameOptions) => keyOf(selectFood(createGame(options))[0]!);
const seeds = (count: number) => [...Array(count).keys()];
const CORNER = [{ cells: [{ x: 0, y: 0 }] }];

describe.each([
  ['an open board', 4, 3],
  ['a board so crowded that it has to be searched', 40, 30],
])('on %s', (_, cols, rows) => {
  const walls = everyCell(cols, rows).filter(({ x, y }) => x > 3 || y > 2);
  const board = { cols, rows, walls, snakes: CORNER };

  test('every free cell is equally likely, and the snake is never under the food', () => {
    const counts = new Map<string, number>();
    for (const seed of seeds(1100)) {
      const key = firstFood({ ...board, seed });
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect([...counts.keys()].sort()).toEqual(everyCell(4, 3).slice(1).map(keyOf).sort());
    const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - 100) ** 2 / 100, 0);
    // A fair draw passes this 999 times in 1,000, with 10 degrees of freedom.
    expect(chiSquare).toBeLessThan(29.6);
  });

  test('two games on one seed get the same food wherever both have room', () => {
    for (const seed of seeds(60)) {
      const here = firstFood({ ...board, seed });
      const there = firstFood({ ...board, seed, snakes: [{ cells: [{ x: 2, y: 1 }] }] });
      if (here !== '2,1' && there !== '0,0') expect(there).toBe(here);
    }
  });
});

test('the nth food does not depend on what became of earlier ones', () => {
  const foods = (options: GameOptions) =>
    selectFood(createGame({ food: { count: 3 }, ...options }));
  const [first, ...rest] = foods({});
  const [moved, ...others] = foods({ walls: [first!] });
  expect(moved).not.toEqual(first);
  expect(others).toEqual(rest);
});

test('listed cells come first, in order, and a taken one is skipped', () => {
  const at = [1, 0, 3].map((x) => ({ x, y: 0 }));
  expectPlay(
    '.',
    `
    >$..  o>.$
    ....  ....
  `,
    { food: { at, everyTicks: null } },
  );
});

test('food waits for a free cell', () => {
  expectPlay(
    '.',
    `
    >$$  $>$
    ###  ###
  `,
    { food: { count: 5, growth: 0 } },
  );
});

test('with everyTicks, food piles up and is not replaced', () => {
  const game = fromLevel('>$........\n..........', { food: { everyTicks: 3 }, atWall: 'stop' });
  const counts = ['.', '..', '...', '.......'].map((script) => {
    const after = play(game, script);
    return selectFood(after).length + selectSnake(after).eaten;
  });
  expect(counts).toEqual([1, 1, 2, 3]);
});

test("avoidHeadLines keeps food out of every head's row and column", () => {
  const snakes = [0, 1].map((i) => ({ cells: [{ x: i, y: i }] }));
  const options = { cols: 3, rows: 3, snakes, food: { avoidHeadLines: true } };
  expect(new Set(seeds(30).map((seed) => firstFood({ ...options, seed })))).toEqual(
    new Set(['2,2']),
  );

  const crowded = createGame({ ...options, food: { avoidHeadLines: true, count: 2 } });
  expect(selectFood(crowded)).toHaveLength(2);
});

describe('ordered food', () => {
  const food = { ordered: true, everyTicks: null };

  test('is numbered on from the last', () => {
    const game = play(fromLevel('>$$....\n.......\n.......', { food }), '.');
    expect(selectFood(game).map(({ number }) => number)).toEqual([2, 3]);
  });

  test('kills when eaten out of turn', () => {
    const game = expectPlay(
      '.',
      `
      $>$.  $>$.
      ....  ....
    `,
      { food },
    );
    expect(selectSnake(game)).toMatchObject({ cause: 'order', score: 0 });
  });
});
