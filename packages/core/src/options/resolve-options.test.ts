import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, presetNames, SnakeError, twistNames, type GameOptions } from '../index';
import { attempt, errorOf } from '../testing/errors';
import { assertLegal } from '../testing/views';

const resolve = (options: GameOptions) => createGame(options).options;
const cells = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

test('every default is filled in', () => {
  expect(createGame().options).toStrictEqual({
    preset: 'classic',
    cols: 17,
    rows: 15,
    seed: 0,
    wrap: false,
    atWall: 'die',
    snakes: 1,
    food: {
      count: 1,
      everyTicks: null,
      at: [],
      avoidHeadLines: false,
      ordered: false,
      points: 1,
      growth: 1,
    },
    speed: { tickMs: 135, factor: 1, minTickMs: 50 },
    walls: [],
    maze: null,
    goal: null,
    twists: [],
  });
});

test('food, speed and maze merge with the preset key by key', () => {
  const arcade = resolve({ preset: 'arcade', food: { count: 2 }, speed: { tickMs: 90 } });
  expect(arcade.food).toMatchObject({ count: 2, points: 10 });
  expect(arcade.speed).toEqual({ tickMs: 90, factor: 0.96, minTickMs: 60 });
  const { maze } = resolve({ preset: 'labyrinth', maze: { algorithm: 'sidewinder' } });
  expect(maze).toEqual({ algorithm: 'sidewinder', corridor: 2 });
});

test('undefined counts as left out', () => {
  const blanks = { cols: undefined, goal: undefined, maze: undefined, food: { at: undefined } };
  expect(resolve({ preset: 'maze', ...blanks })).toEqual(resolve({ preset: 'maze' }));
});

test("null switches off the preset's option, also after a restart", () => {
  const options = resolve({ preset: 'maze', maze: null, goal: null, food: { at: null } });
  expect(resolve(options)).toMatchObject({ maze: null, goal: null, food: { at: [] } });
  expect(resolve({ preset: 'feast', food: { everyTicks: null } }).food.everyTicks).toBeNull();
});

test('equal rules make equal JSON', () => {
  const a = resolve({
    twists: ['twin', 'portal', 'twin'],
    food: { growth: 2, count: 1 },
    seed: -0,
  });
  const b = resolve({ food: { growth: 2 }, twists: ['portal', 'twin'] });
  expect(JSON.stringify(a)).toBe(JSON.stringify(b));
  expect(a).toStrictEqual(b);
});

test("later changes to a host's objects do not reach the game", () => {
  const walls = [{ x: 1, y: 1 }];
  const options = resolve({ walls });
  walls[0]!.x = 2;
  expect(options.walls).toEqual([{ x: 1, y: 1 }]);

  (twistNames as string[]).reverse();
  const { twists } = resolve({ twists: twistNames });
  (twistNames as string[]).reverse();
  expect(twists).toEqual(twistNames);
});

test.each([
  [null, 'options must be an object, got null'],
  ['arcade', 'options must be an object, got "arcade"'],
  [{ cols: 0 }, 'cols must be an integer from 2 to 500, got 0'],
  [{ rows: 1e9 }, 'rows must be an integer from 2 to 500, got 1000000000'],
  [{ cols: NaN }, 'got NaN'],
  [{ cols: 10.5 }, 'got 10.5'],
  [{ cols: '20' }, 'got "20"'],
  [{ cols: null }, 'got null'],
  [{ cols: 20n }, 'got 20n'],
  [{ colums: 20 }, /a key of options must be one of .*"cols".*, got "colums"/],
  [JSON.parse('{"__proto__": {}}'), 'got "__proto__"'],
  [{ preset: 'constructor' }, /preset must be one of "classic", .*, got "constructor"/],
  [{ seed: 0.5 }, 'seed must be a safe integer or a string of up to 200 characters, got 0.5'],
  [{ seed: 'x'.repeat(201) }, 'seed must be'],
  [{ wrap: 'true' }, 'wrap must be one of true, false, got "true"'],
  [{ atWall: 'bounce' }, 'atWall must be one of "die", "stop", got "bounce"'],
  [{ food: 3 }, 'food must be an object, got 3'],
  [{ food: { count: 1001 } }, 'food.count must be an integer from 0 to 1000, got 1001'],
  [{ food: { every: 3 } }, 'a key of food must be'],
  [{ food: { everyTicks: 0 } }, 'food.everyTicks must be an integer from 1 to'],
  [{ food: { growth: -1 } }, 'food.growth must be'],
  [{ food: { at: cells([0, 15]) } }, 'food.at[0].y must be an integer from 0 to 14, got 15'],
  [{ speed: { tickMs: 0 } }, 'speed.tickMs must be a number from 1 to 60000, got 0'],
  [{ speed: { factor: Infinity } }, 'speed.factor must be a number from 0.01 to 1, got Infinity'],
  [{ walls: cells([1, 1], [17, 0]) }, 'walls[1].x must be an integer from 0 to 16, got 17'],
  [{ walls: [[1, 1]] }, 'walls[0].x must be'],
  [{ walls: [null] }, 'walls[0].x must be'],
  [{ walls: Array(1e9) }, 'walls must be a list of 0 to 250000 items, got a list of 1000000000'],
  [{ maze: {} }, /maze.algorithm must be one of "binary-tree", "sidewinder", "backtracker"/],
  [{ goal: 0 }, 'goal must be an integer from 1 to'],
  [{ twists: 'twin' }, 'twists must be a list'],
  [{ twists: ['ice'] }, /twists\[0\] must be one of "portal", .*"peaceful", got "ice"/],
  [{ snakes: 9 }, 'snakes must be an integer from 1 to 8, got 9'],
  [{ snakes: [] }, 'snakes must be a list of 1 to 8 items'],
  [{ snakes: [{ cells: [] }] }, 'snakes[0].cells must be a list of 1 to'],
  [{ snakes: [{ cells: cells([0, 0], [2, 0]) }] }, 'snakes[0].cells[0] must be beside cells[1]'],
  [{ snakes: [{ cells: cells([0, 0], [16, 0]) }] }, 'must be beside'],
  [{ snakes: [{ cells: cells([0, 0], [1, 0], [0, 0]) }] }, 'must be clear of walls and snakes'],
  [
    { snakes: [{ cells: cells([1, 1]) }, { cells: cells([1, 1]) }] },
    'snakes[1].cells[0] must be clear',
  ],
  [{ snakes: [{ cells: cells([1, 1]) }], walls: cells([1, 1]) }, 'must be clear'],
  [{ snakes: [{ cells: cells([1, 0], [0, 0]), length: 1 }] }, 'length must be at least 2, got 1'],
  [{ snakes: [{ cells: cells([1, 0], [0, 0]), direction: 'left' }] }, 'away from the neck'],
  [{ cols: 2, rows: 2, snakes: 3 }, 'snakes[2] has no room on this 2×2 board'],
])('bad options are refused, case %#', (options, message) => {
  const error = errorOf(() => createGame(options as never));
  expect(error.code).toBe('invalid-option');
  expect(error.message).toMatch(message);
});

test('any value in any option gives a legal game or a SnakeError', () => {
  const usual = createGame().options;
  const junk = fc.oneof(
    fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, maxDepth: 2 }),
    fc.nat(12),
    fc.constant(Symbol('junk')),
  );
  const inside = (fields: object) =>
    fc.dictionary(fc.constantFrom(...Object.keys(fields)), junk, { maxKeys: 1 });
  const value = fc.oneof(
    junk,
    inside(usual.food),
    inside(usual.speed),
    fc.array(inside({ x: 0, cells: 0, length: 0 })),
  );
  const survives = fc.property(
    fc.constantFrom(...presetNames),
    fc.constantFrom(...Object.keys(usual)),
    value,
    (preset, key, value) => {
      const game = attempt(() => createGame({ preset, [key]: value }));
      if (!(game instanceof SnakeError)) assertLegal(game);
    },
  );
  fc.assert(survives, { seed: 1, numRuns: 1500 });
});
