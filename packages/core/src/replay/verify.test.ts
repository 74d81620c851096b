import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createPathfinder, playGame } from '../bots/index';
import { countWork, createEngine, defineTwist, selectScore, selectTimeMs } from '../index';
import { errorOf } from '../testing/errors';
import { createReplays, encodeReplay, verifyReplay } from './index';

const options = { preset: 'arcade', seed: 'issued', goal: 12 };
const { state, replay } = playGame({ options, bots: [createPathfinder()] });
const TEXT = encodeReplay(replay);
const GAME_MS = selectTimeMs(state);
const reasonOf = (text, settings = {}) => verifyReplay(text, { options, ...settings }).reason;

test('an honest game gives its score, state and replay', () => {
  expect(selectScore(state)).toBe(120);
  expect(verifyReplay(TEXT, { options })).toEqual({ ok: true, score: 120, state, replay });
});

test.each([
  ['unreadable', 'nothing', undefined],
  ['unreadable', 'an object', replay],
  ['unreadable', 'other text', 'hello'],
  ['unreadable', 'text cut short', TEXT.slice(0, -3)],
  ['unreadable', 'a newer format', `S9${TEXT.slice(2)}`],
  ['too-large', 'a huge text', 'S'.repeat(2_000_000)],
  ['other-rules', 'another seed', encodeReplay({ ...replay, options: { ...options, seed: 1 } })],
  ['other-rules', 'more lives', encodeReplay({ ...replay, options: { ...options, lives: 9 } })],
  ['other-rules', 'older rules', encodeReplay({ ...replay, version: 1 })],
  ['unfinished', 'a game in play', encodeReplay({ ...replay, turns: [], ticks: 2 })],
])('%s: %s', (reason, _, text) => {
  expect(verifyReplay(text, { options })).toEqual({
    ok: false,
    reason,
    message: expect.any(String),
  });
});

test.each([
  [GAME_MS, undefined],
  [GAME_MS + 10_000, undefined],
  [GAME_MS * 0.9, 'too-fast'],
  [-5, 'too-fast'],
  [GAME_MS * 2, 'too-slow'],
])('arriving after %i ms gives %s', (elapsedMs, reason) => {
  expect(reasonOf(TEXT, { elapsedMs })).toBe(reason);
});

test('a smaller budget of work gives too-large', () => {
  expect(reasonOf(TEXT, { maxWork: 50 })).toBe('too-large');
});

test("a stranger's huge board is never built", () => {
  const huge = encodeReplay({ ...replay, options: { cols: 500, rows: 500, snakes: 8 } });
  expect(countWork(() => reasonOf(huge))).toEqual({
    value: 'other-rules',
    work: expect.closeTo(0, -2),
  });
});

test('nothing is played until the rules and their versions are the expected ones', () => {
  const onSetUp = vi.fn();
  const twist = defineTwist({ name: 'acme/a', version: 2, oldestVersion: 1, onSetUp });
  const replays = createReplays(createEngine([twist]));
  const expected = { twists: ['acme/a'], seed: 1 };
  const textOf = (seed, version) =>
    replays.encodeReplay({
      version: 2,
      options: { ...expected, seed },
      twistVersions: { 'acme/a': version },
      turns: [],
      ticks: 99,
    });
  const verify = (text) => replays.verifyReplay(text, { options: expected });

  expect(verify(textOf(2, 2))).toMatchObject({ message: expect.stringContaining('option seed') });
  expect(verify(textOf(1, 1))).toMatchObject({ reason: 'other-rules' });
  expect(reasonOf(textOf(1, 2))).toBe('other-rules');
  expect(onSetUp).not.toHaveBeenCalled();
  expect(verify(textOf(1, 2)).ok).toBe(true);
});

test.each([
  [{ options: { preset: 'arcade' } }, 'options.seed must be'],
  [{}, 'options.seed must be'],
  [undefined, 'settings must be an object'],
  [{ options: { ...options, cols: 0 } }, 'cols must be'],
  [{ options, elapsedMs: NaN }, 'elapsedMs must be'],
  [{ options, maxWork: 0 }, 'maxWork must be'],
])("the caller's own mistake throws: %#", (settings, message) => {
  expect(errorOf(() => verifyReplay(TEXT, settings)).message).toContain(message);
});

test("no stranger's text throws", () => {
  const edited = fc
    .tuple(fc.nat(TEXT.length), fc.string())
    .map(([at, extra]) => `${TEXT.slice(0, at)}${extra}x${TEXT.slice(at)}`);
  const isRefused = (text) => !verifyReplay(text, { options }).ok;
  fc.assert(fc.property(fc.oneof(fc.anything(), edited), isRefused), { seed: 1 });
});
