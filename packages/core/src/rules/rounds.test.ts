import { describe, expect, test } from 'vitest';
import {
  createGame,
  distance,
  selectEvents,
  selectFood,
  selectHead,
  selectLives,
  selectPlayer,
  selectScore,
  selectSnake,
  selectTimeMs,
  selectWinner,
  type GameOptions,
} from '../index';
import { errorOf } from '../testing/errors';
import { expectPlay, fromLevel, play } from '../testing/play';

test('options with their defaults are left out of the state', () => {
  const defaults: GameOptions = {
    lives: 1,
    timeLimitMs: null,
    pieces: [],
    food: { varieties: [] },
    snakes: [{ score: 0 }],
  };
  expect(JSON.stringify(createGame(defaults))).toBe(JSON.stringify(createGame({ snakes: [{}] })));
});

test('a snake starts with its score', () => {
  const game = createGame({ snakes: [{}, { score: 12 }] });
  expect([selectScore(game, 0), selectScore(game, 1)]).toEqual([0, 12]);
});

describe('a time limit', () => {
  const timed = { wrap: true, speed: { tickMs: 100 }, timeLimitMs: 300 };

  test('game time is the sum of the ticks, as they speed up', () => {
    const game = play(
      fromLevel('>$$.\n....', { speed: { tickMs: 100, factor: 0.5, minTickMs: 1 } }),
      '...',
    );
    expect([selectTimeMs(createGame()), selectTimeMs(game)]).toEqual([0, 175]);
  });

  test('ends a lone game as over, with no cause', () => {
    expect(play(createGame(timed), '..').status).toBe('playing');
    const game = play(createGame(timed), '....');
    expect([game.status, game.tick, selectWinner(game)]).toEqual(['over', 3, null]);
    expect(selectSnake(game)).toMatchObject({ alive: true, cause: null });
  });

  test('a goal that is reached on the last tick still wins', () => {
    expect(play(fromLevel('>..$\n....', { ...timed, goal: 1 }), '...').status).toBe('won');
  });

  test.each([
    [[1, 2, 0], 1],
    [[2, 2, 0], null],
  ])('among the scores %j, the winner is %s', (scores, winner) => {
    const snakes = scores.map((score) => ({ score }));
    const game = play(createGame({ ...timed, snakes, food: { count: 0 } }), '...');
    expect([game.status, selectWinner(game)]).toEqual(['over', winner]);
  });

  test('stands in for the goal of a game in which nothing kills', () => {
    expect(createGame({ ...timed, snakes: 2, twists: ['peaceful'] }).options.goal).toBeNull();
  });
});

describe('lives', () => {
  test('a snake starts again as it began, and keeps its score', () => {
    const game = expectPlay(
      ['....', '.'],
      `
      o>$...  ...oo>  o>....
      ......  ......  ......
      `,
      { lives: 2 },
    );
    expect(selectEvents(game)).toEqual([{ type: 'die', player: 0, cause: 'wall' }]);
    expect(selectSnake(game)).toMatchObject({ alive: true, cause: null, score: 1, eaten: 1 });
    expect([game.status, selectLives(game)]).toEqual(['playing', 1]);

    const end = play(game, '.....');
    expect([end.status, selectLives(end), selectPlayer(end).cause]).toEqual(['over', 0, 'wall']);
  });

  test('it starts elsewhere if its start is no longer safe', () => {
    const game = expectPlay(
      '.',
      `
      o>#....  ..#....
      .......  o>.....
      .......  .......
      `,
      { lives: 2 },
    );
    expect(selectLives(game)).toBe(1);
  });

  test('heads that meet both start again, far apart and with room ahead', () => {
    const game = play(
      fromLevel('o>.<o..........\n...............\n...............', { lives: 2 }),
      '.',
    );
    expect([game.status, selectLives(game, 0), selectLives(game, 1)]).toEqual(['playing', 1, 1]);
    expect(distance(game.options, selectHead(game, 0), selectHead(game, 1))).toBeGreaterThan(4);
    expect(selectEvents(play(game, '..'))).toEqual([]);
  });

  test('the last with a life wins', () => {
    const game = play(
      createGame({ snakes: 2, lives: 2, food: { count: 0 } }),
      '^.<.v.>.'.repeat(7),
    );
    expect([game.status, selectWinner(game), selectLives(game, 0)]).toEqual(['over', 0, 2]);
  });
});

describe('varieties', () => {
  const gold = { name: 'gold', chance: 1, points: 5, growth: 2 };

  test('one is an apple with its own points and growth', () => {
    const game = expectPlay('..', '>$.. oo>.\n.... ....', { food: { varieties: [gold] } });
    expect(selectScore(game)).toBe(5);
    expect(selectFood(createGame({ food: { varieties: [gold] } }))).toMatchObject([
      { kind: 'apple', variety: 'gold' },
    ]);
  });

  test('they come by their chances, on the cells that plain food would have', () => {
    const varieties = [
      { name: 'gold', chance: 0.1 },
      { name: 'green', chance: 0.3 },
    ];
    const big = { cols: 50, rows: 50 };
    const foods = selectFood(createGame({ ...big, food: { count: 1000, varieties } }));
    const share = (name: string) => foods.filter(({ variety }) => variety === name).length / 1000;
    expect([share('gold'), share('green')]).toEqual([
      expect.closeTo(0.1, 1),
      expect.closeTo(0.3, 1),
    ]);
    expect(foods).toMatchObject(selectFood(createGame({ ...big, food: { count: 1000 } })));
  });

  test('chances that come to 1 but for rounding are accepted', () => {
    const varieties = [0.05, 0.55, 0.3, 0.1].map((chance, i) => ({ name: `${i}`, chance }));
    expect(createGame({ food: { varieties } }).options.food.varieties).toEqual(varieties);
  });
});

test.each([
  [{ lives: 0 }, 'lives must be an integer from 1 to 99, got 0'],
  [{ timeLimitMs: 0 }, 'timeLimitMs must be an integer from 1 to'],
  [{ snakes: [{ score: -1 }] }, 'snakes[0].score must be an integer from 0 to'],
  [
    { food: { varieties: [{ name: 'a' }] } },
    'food.varieties[0].chance must be a number from 0 to 1',
  ],
  [
    { food: { varieties: [0.6, 0.6].map((chance, i) => ({ name: `${i}`, chance })) } },
    'add up to 1.2, which is more than 1',
  ],
  [
    { food: { varieties: [0.1, 0.1].map((chance) => ({ name: 'gold', chance })) } },
    'food.varieties names "gold" twice',
  ],
])('bad options are refused, case %#', (options, message) => {
  expect(errorOf(() => createGame(options as never)).message).toContain(message);
});
