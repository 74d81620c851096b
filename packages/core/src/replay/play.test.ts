import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, presetNames, reduce, selectTurns } from '../index';
import type { GameOptions, GameState } from '../index';
import { errorOf } from '../testing/errors';
import { actionsOf, play } from '../testing/play';
import { anySeed, playRandomly, twistedOptions } from '../testing/random-games';
import {
  createReplay,
  dailySeed,
  encodeReplay,
  playReplay,
  recordReplay,
  type Replay,
} from './index';

const lasting = (ticks: number, options: GameOptions): Replay => ({
  version: 1,
  options,
  turns: [],
  ticks,
});

test('a replay gives the game as it was, at the end and before every tick', () => {
  const agrees = fc.property(twistedOptions, anySeed, (options, seed) => {
    const actions = playRandomly(options, seed, 20);
    const replay = createReplay(options, actions);
    let game: GameState = createGame(options);
    for (const action of actions) {
      if (action.type === 'tick') expect(playReplay(replay, game.tick)).toEqual(game);
      game = reduce(game, action);
    }
    expect(playReplay(JSON.parse(JSON.stringify(replay)))).toEqual(game);
  });
  fc.assert(agrees, { seed: 1, numRuns: 40 });
});

test('only turns that change something are kept', () => {
  const paused = [{ type: 'pause' } as const, ...actionsOf('<.'), { type: 'resume' } as const];
  const replay = createReplay({}, [...actionsOf('^^.'), ...paused, ...actionsOf('.>>.')]);
  expect(replay).toEqual({
    version: 2,
    options: createGame().options,
    turns: [
      [0, 'up', 0],
      [2, 'right', 0],
    ],
    ticks: 3,
  });
});

test('a restart begins the replay again, with its seed', () => {
  const actions = [...actionsOf('^..'), { type: 'restart', seed: 9 } as const, ...actionsOf('v.')];
  expect(createReplay({}, actions)).toEqual(createReplay({ seed: 9 }, actionsOf('v.')));
});

test('a saved game keeps its waiting turns, and goes on as the original does', () => {
  const saved = playReplay(createReplay({}, [...actionsOf('^.<v'), { type: 'pause' }]));
  expect([saved.status, selectTurns(saved)]).toEqual(['playing', ['left', 'down']]);
  expect(play(saved, '...')).toEqual(play(createGame(), '^.<v...'));
});

test('an untouched game comes back ready', () => {
  expect(playReplay(createReplay({}, []))).toEqual(createGame());
});

test('a replay that claims more ticks than the game lasts stops at its end', () => {
  const game = playReplay({ ...lasting(2_000_000, {}), turns: [[1000, 'up', 0]] });
  expect([game.status, game.tick]).toEqual(['over', 13]);
});

test.each([
  [{ options: undefined }, 'invalid-replay', 'replay must be an object with options and turns'],
  [{ turns: 'none' }, 'invalid-replay', 'replay must be'],
  [{ version: 3 }, 'newer-replay', 'replay.version must be one of 1, 2, got 3'],
  [{ version: '2' }, 'invalid-replay', 'replay.version'],
  [{ ticks: -1 }, 'invalid-replay', 'replay.ticks must be an integer from 0 to 2000000, got -1'],
  [{ ticks: { valueOf: 1, toString: 1 } }, 'invalid-replay', 'replay.ticks'],
  [{ ticks: 2_000_001 }, 'too-large', 'replay.ticks'],
  [{ options: { cols: 0 } }, 'invalid-option', 'cols must be'],
  [{ turns: [null] }, 'invalid-replay', "a turn's tick"],
  [{ turns: [[6, 'up', 0]] }, 'invalid-replay', 'from 0 to 5, got 6'],
  [
    {
      turns: [
        [3, 'up', 0],
        [2, 'left', 0],
      ],
    },
    'invalid-replay',
    'from 3 to 5, got 2',
  ],
  [{ turns: [[4, 'north', 0]] }, 'invalid-replay', "a turn's direction"],
  [{ turns: [[4, 'up', 1]] }, 'invalid-replay', "a turn's player"],
  [{ turns: Array(400_001) }, 'too-large', 'turns and listed cells must be at most 400000'],
])('a bad replay is refused before it is played, case %#', (change, code, message) => {
  const replay = { ...lasting(5, {}), ...change } as never;
  for (const error of [errorOf(() => playReplay(replay, 0)), errorOf(() => encodeReplay(replay))]) {
    expect(error.code).toBe(code);
    expect(error.message).toContain(message);
  }
});

test('bad arguments are refused', () => {
  expect(errorOf(() => playReplay(null as never)).code).toBe('invalid-replay');
  expect(errorOf(() => playReplay(lasting(5, {}), 6)).message).toContain(
    'tick must be an integer from 0 to 5',
  );
  expect(errorOf(() => createReplay({}, undefined as never)).code).toBe('invalid-action');
  expect(errorOf(() => createReplay({}, [null as never])).code).toBe('invalid-action');
});

test('the daily seed is the date in UTC', () => {
  const moments = ['2030-01-31T00:00Z', '2030-01-31T23:59:59.999Z', '2030-02-01T08:00+09:00'];
  for (const moment of moments) expect(dailySeed(new Date(moment))).toBe('2030-01-31');
  expect(dailySeed(new Date('2030-02-01T00:00Z'))).toBe('2030-02-01');
  for (const bad of [new Date(NaN), Date.UTC(2030), '2030-01-31', undefined]) {
    expect(errorOf(() => dailySeed(bad as never)).message).toContain('date must be a valid Date');
  }
});

test.each(presetNames)('a new game of %s is recorded in the newest version', (preset) => {
  expect(encodeReplay(createReplay({ preset }, []))).toMatch(/^S2/);
});

test('a game that goes on from a version 1 replay stays version 1 until its seed changes', () => {
  const resumed = playReplay(lasting(2, { seed: 3 }));
  const versionAfter = (action) => recordReplay(reduce(resumed, action), []).version;
  expect(versionAfter({ type: 'tick' })).toBe(1);
  expect(versionAfter({ type: 'restart' })).toBe(1);
  expect(versionAfter({ type: 'restart', seed: 4 })).toBe(2);
});
