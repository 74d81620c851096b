import { expect, test } from 'vitest';
import { countWork, createEngine, createGame, defineTwist } from '../index';
import { createReplays, openReplay, playReplay, stepReplay } from '../replay/index';
import { errorOf } from '../testing/errors';

const lasting = (ticks, options) => ({ version: 2, options, turns: [], ticks });
const PLAIN = { wrap: true, food: { count: 0 } };
const BUSY = { wrap: true, food: { count: 30, growth: 0 }, twists: ['drift', 'peaceful'] };
const workOf = (replay) => countWork(() => playReplay(replay)).work;

test('a plain tick counts as one', () => {
  expect(workOf(lasting(2000, PLAIN)) - workOf(lasting(1000, PLAIN))).toBe(1000);
});

test('the count is the same every time, and is exactly where playback stops', () => {
  const replay = lasting(200, BUSY);
  const maxWork = workOf(replay);
  expect(workOf(replay)).toBe(maxWork);
  expect(playReplay(replay, 200, { maxWork }).tick).toBe(200);
  expect(errorOf(() => playReplay(replay, 200, { maxWork: maxWork - 0.01 }))).toMatchObject({
    code: 'too-large',
    reason: 'too-much-work',
  });
});

test('steps through a replay share one budget', () => {
  const replay = lasting(200, BUSY);
  const limit = { maxWork: workOf(lasting(100, BUSY)) + 1 };
  let state = openReplay(replay, undefined, limit);
  const stepToEnd = () => {
    for (;;) state = stepReplay(replay, state, undefined, limit);
  };
  expect(errorOf(stepToEnd).code).toBe('too-large');
  expect(state.tick).toBe(100);
});

test('setting up counts too', () => {
  const options = { cols: 199, rows: 199, maze: { algorithm: 'backtracker' } };
  expect(errorOf(() => countWork(() => createGame(options), 1000)).code).toBe('too-large');
});

test('inner work counts towards an outer budget, and a budget ends with its task', () => {
  const play = () => playReplay(lasting(100, PLAIN));
  const inner = countWork(play).work;
  expect(countWork(() => [countWork(play), countWork(play)]).work).toBe(2 * inner);
  expect(errorOf(() => countWork(() => countWork(play, 1e6), inner / 2)).code).toBe('too-large');
  expect(play().tick).toBe(100);
});

test.each([
  ['asks', (game) => game.players()],
  ['draws', (game) => game.random(2)],
  ['emits', (game) => game.emit('again')],
  ['scores', (game) => game.addScore(0, 1)],
  ['adds pieces', (game) => game.addPiece({ x: 0, y: 0, kind: 'dot' })],
])('a twist that %s for ever is stopped', (_, call) => {
  const endless = defineTwist({
    name: 'acme/endless',
    version: 1,
    pieces: { dot: { glyph: '.', label: 'Dot' } },
    onTick(game) {
      for (let i = 0; i < 1e6; i++) call(game);
    },
  });
  const { playReplay } = createReplays(createEngine([endless]));
  const replay = lasting(1, { twists: ['acme/endless'] });
  expect(errorOf(() => playReplay(replay, 1, { maxWork: 1000 })).code).toBe('too-large');
});
