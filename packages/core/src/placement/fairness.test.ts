import { describe, expect, test } from 'vitest';
import { createAutopilot, playGame } from '../bots';
import { createReplay, decodeReplay, encodeReplay, playReplay, recordReplay } from '../replay';
import { everyCell, keyOf } from '../testing/cells';
import { expectPlay, firstVersion, play } from '../testing/play';
import { playRandomly } from '../testing/random-games';
import {
  createGame,
  directions,
  distance,
  neighbour,
  parseLevel,
  reduce,
  selectEvents,
  selectFood,
  selectHead,
  selectPlayer,
  selectSnake,
  selectThings,
  selectWalls,
  type Cell,
  type GameOptions,
  type GameState,
} from '..';

const seeds = (count: number) => [...Array(count).keys()];

function harmfulFoods(game: GameState) {
  return selectFood(game).filter((food) => selectThings(game, food).some((thing) => thing.harmful));
}

const isBarred = (game: GameState, cell?: Cell) =>
  selectThings(game, cell).some((thing) => thing.type === 'wall' || thing.harmful);
const waysFrom = (game: GameState, cell: Cell) =>
  directions
    .map((way) => neighbour(game.options, cell, way))
    .filter((side) => !isBarred(game, side));

function canReach(game: GameState, goal: Cell) {
  const reached = new Map([[keyOf(selectHead(game)), selectHead(game)]]);
  for (const cell of reached.values())
    for (const side of waysFrom(game, cell)) reached.set(keyOf(side), side);
  return reached.has(keyOf(goal));
}

test.each<GameOptions>([
  { preset: 'numbers' },
  { preset: 'numbers', twists: ['drift'] },
  { preset: 'numbers', twists: ['portal'], wrap: true },
  { twists: ['poison', 'drift'], cols: 9, rows: 9 },
])('nothing deadly arrives within two steps of a head in %j', (options) => {
  let arrivals = 0;
  function expectFair(game: GameState, before?: GameState) {
    const known = new Set(before && harmfulFoods(before).map(keyOf));
    for (const food of harmfulFoods(game).filter((food) => !known.has(keyOf(food)))) {
      arrivals++;
      if (distance(game.options, food, selectHead(game)) <= 2)
        expect.fail(JSON.stringify(game.options));
    }
  }
  for (const seed of [86, 128, ...seeds(30)]) {
    expectFair(createGame({ ...options, seed }));
    playRandomly({ ...options, seed }, seed, 60, expectFair);
  }
  expect(arrivals).toBeGreaterThan(100);
});

test('version 1 keeps its ambush, also when it is resumed or restarted, but not on a new seed', () => {
  const options: GameOptions = { preset: 'numbers', seed: 86 };
  expect(play(createGame(options), '.').status).toBe('playing');

  const old = firstVersion(options);
  for (const game of [old, reduce(old, { type: 'restart' })]) {
    expect(selectPlayer(play(game, '.')).cause).toBe('order');
    expect(recordReplay(game, []).version).toBe(1);
  }
  expect(reduce(old, { type: 'restart', seed: 1 })).toEqual(createGame({ ...options, seed: 1 }));
});

test('a head that comes out of a portal takes an open side', () => {
  let meals = 0;
  for (const seed of [425, ...seeds(60)]) {
    playRandomly({ twists: ['portal'], cols: 9, rows: 7, seed }, seed, 20, (game) => {
      if (!selectEvents(game).some(({ type }) => type === 'eat') || selectPlayer(game).length > 5)
        return;
      meals++;
      const ahead = neighbour(game.options, selectHead(game), selectPlayer(game).direction);
      expect(isBarred(game, ahead)).toBe(false);
    });
  }
  expect(meals).toBeGreaterThan(60);
});

test('bricks make no dead end', () => {
  for (const seed of seeds(4)) {
    const { state: game } = playGame({
      options: { twists: ['bricks'], food: { growth: 0 }, seed },
      bots: [createAutopilot()],
      maxTicks: 3000,
      until: (state) => selectPlayer(state).eaten >= 80,
    });
    expect(selectWalls(game).length).toBeGreaterThan(30);
    const floor = everyCell(17, 15).filter((cell) => !isBarred(game, cell));
    expect(floor.filter((cell) => waysFrom(game, cell).length < 2)).toEqual([]);
  }
});

test('in a maze, no numbered food lies behind a later one', () => {
  for (const seed of seeds(60)) {
    const game = createGame({ preset: 'numbers', maze: { algorithm: 'backtracker' }, seed });
    const foods = selectFood(game);
    expect(foods.length).toBeGreaterThan(1);
    const isBeside = (food: Cell) => waysFrom(game, food).some((side) => canReach(game, side));
    expect(foods.filter((food) => !isBeside(food))).toEqual([]);
  }
});

describe('a pocket', () => {
  const level = parseLevel('.....#.\n.o>..#.\n.....#.');

  test('gets no food, drawn or by chance', () => {
    const drawn = { at: [{ x: 6, y: 1 }], count: 50 };
    expect(selectFood(createGame({ ...level, seed: 11 }))[0].x).toBeLessThan(5);
    expect(selectFood(createGame({ ...level, food: drawn }))).toHaveLength(13);
  });

  test("doesn't count towards a full board", () => {
    const game = expectPlay('v.<.', 'o>#. oo#.\n$$#. <o#.');
    expect(game.status).toBe('won');
  });

  test('is none if the board wraps round to it', () => {
    expect(selectFood(createGame({ ...level, wrap: true, food: { count: 50 } }))).toHaveLength(16);
  });
});

test('food keeps out of a small room with one door', () => {
  const level = parseLevel('o>...#..\n........\n.....###\n.....###');
  for (const seed of seeds(20)) {
    const foods = selectFood(createGame({ ...level, seed, food: { count: 10 } }));
    expect(foods.filter(({ x }) => x > 5)).toEqual([]);
  }
});

test('food keeps out of a dead end while there is other floor', () => {
  const level = parseLevel('o>.###\n......\n...###');
  for (const seed of seeds(20)) {
    const foods = selectFood(createGame({ ...level, seed, food: { count: 7 } }));
    expect(foods.filter(({ x }) => x > 2)).toEqual([]);
  }
  expect(selectFood(createGame({ ...level, food: { count: 10 } }))).toHaveLength(10);
});

test.each<GameOptions>([
  { preset: 'arcade', cols: 29, rows: 29, maze: { algorithm: 'sidewinder' } },
  { preset: 'arcade', cols: 27, rows: 27, maze: { algorithm: 'backtracker', corridor: 3 } },
  { preset: 'feast', cols: 11, rows: 7, maze: { algorithm: 'binary-tree' } },
  { cols: 5, rows: 5, snakes: 5, maze: { algorithm: 'backtracker' }, atWall: 'stop' },
])('%j works on every seed, and so does its replay', (options) => {
  for (const seed of seeds(30)) {
    const game = createGame({ ...options, seed });
    expect(selectWalls(game).length).toBeGreaterThan(0);
    if (!options.snakes) expect(selectSnake(play(game, '..')).alive).toBe(true);
    expect(playReplay(decodeReplay(encodeReplay(createReplay(game.options, []))))).toEqual(game);
  }
});

test('a game ends when no snake can ever move again', () => {
  const stuck = 'o>.#\n####';
  expect(expectPlay('..', 'o>.# .o>#\n#### ####', { atWall: 'stop' }).status).toBe('over');
  expect(
    play(firstVersion({ ...parseLevel(stuck), food: { count: 0 }, atWall: 'stop' }), '...').status,
  ).toBe('playing');
  const shortened = expectPlay('...', 'o>.# ..>#\n#### ####', {
    atWall: 'stop',
    twists: ['peaceful'],
  });
  expect(shortened.status).toBe('playing');
});
