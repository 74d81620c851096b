import { describe, expect, test } from 'vitest';
import { createGame, reduce, selectEvents, selectSnake, selectTurns } from '../index';
import type { Action, Status } from '../index';
import { errorOf } from '../testing/errors';
import { fromLevel, play } from '../testing/play';

const ready = createGame({ seed: 3 });
const playing = play(ready, '.');
const games = {
  ready,
  playing,
  paused: reduce(playing, { type: 'pause' }),
  over: play(ready, '.'.repeat(20)),
  won: play(fromLevel('>$\n..', { goal: 1 }), '.'),
};
const actions: Action[] = [
  { type: 'start' },
  { type: 'turn', direction: 'up' },
  { type: 'tick' },
  { type: 'pause' },
  { type: 'resume' },
];

describe.each<[Status, Record<string, Status>]>([
  ['ready', { start: 'playing', turn: 'playing' }],
  ['playing', { turn: 'playing', tick: 'playing', pause: 'paused' }],
  ['paused', { resume: 'playing' }],
  ['over', {}],
  ['won', {}],
])('a game that is %s', (status, effects) => {
  const game = games[status];

  test(`answers only to ${[...Object.keys(effects), 'restart'].join(', ')}`, () => {
    expect(game.status).toBe(status);
    const changes = actions.flatMap((action) => {
      const next = reduce(game, action);
      return next === game ? [] : [[action.type, next.status]];
    });
    expect(Object.fromEntries(changes)).toEqual(effects);
  });

  test('restarts as it began', () => {
    expect(reduce(game, { type: 'restart' })).toEqual(createGame(game.options));
  });

  test("ignores another reducer's action", () => {
    expect(reduce(game, { type: '@@redux/INIT' } as never)).toBe(game);
  });
});

test('a finished game cannot be paused back to life', () => {
  const paused = reduce(games.over, { type: 'pause' });
  expect(reduce(paused, { type: 'resume' }).status).toBe('over');
});

test('a restart can take a new seed', () => {
  expect(reduce(playing, { type: 'restart', seed: 'b' })).toEqual(createGame({ seed: 'b' }));
  expect(reduce(playing, { type: 'restart', seed: 0 }).options.seed).toBe(0);
});

test('a turn that is dropped still starts the game', () => {
  const game = reduce(ready, { type: 'turn', direction: 'left' });
  expect([game.status, selectTurns(game)]).toEqual(['playing', []]);
});

test('events last until the next tick', () => {
  const fed = play(fromLevel('>$..\n....'), '.');
  const meal = { type: 'eat', player: 0, food: { x: 1, y: 0, kind: 'apple' } };
  expect(selectEvents(play(fed, 'v'))).toEqual([meal]);
  expect(selectEvents(play(fed, '.'))).toEqual([]);
});

test.each([
  [{ type: 'turn' }, 'direction must be one of "up", "right", "down", "left", got undefined'],
  [{ type: 'turn', direction: 'UP' }, 'got "UP"'],
  [{ type: 'turn', direction: 'up', player: 1 }, 'player must be an integer from 0 to 0, got 1'],
  [{ type: 'turn', direction: 'up', player: '0' }, 'got "0"'],
  [{ type: 'turn', direction: 'up', player: null }, 'got null'],
  [{ type: 'restart', seed: NaN }, 'seed must be a safe integer or a string'],
  [{ type: 'restart', seed: null }, 'got null'],
  [null, 'action must be an object with a type, got null'],
  ['tick', 'got "tick"'],
])('%j is refused in any status', (action, message) => {
  for (const game of Object.values(games)) {
    const error = errorOf(() => reduce(game, action as never));
    expect(error.code).toBe('invalid-action');
    expect(error.message).toContain(message);
  }
});

test('a selector refuses a player who is not in the game', () => {
  expect(errorOf(() => selectSnake(ready, 1))).toMatchObject({
    name: 'SnakeError',
    code: 'invalid-player',
    message: 'player must be an integer from 0 to 0, got 1',
  });
});
