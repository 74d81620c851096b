import { expect, test } from 'vitest';
import { createEngine, defineTwist, selectScore } from '../index';
import { createReplays, recordReplay } from '../replay/index';
import { errorOf } from '../testing/errors';

const released = defineTwist({
  name: 'acme/points',
  version: 1,
  onTick: (game) => game.addScore(0, 1),
});
const mended = defineTwist({
  name: 'acme/points',
  version: 2,
  oldestVersion: 1,
  onTick: (game) => game.addScore(0, game.version === 1 ? 1 : 10),
});
const OPTIONS = { twists: ['acme/points'], seed: 1 };
const ACTIONS = [{ type: 'start' }, { type: 'tick' }];
const engine = createEngine([mended]);
const replays = createReplays(engine);
const old = createReplays(createEngine([released]));
const OLD_TEXT = old.encodeReplay(old.createReplay(OPTIONS, ACTIONS));

test('new games get the newest version', () => {
  const replay = replays.createReplay(OPTIONS, ACTIONS);
  expect(replay.twistVersions).toEqual({ 'acme/points': 2 });
  expect(selectScore(replays.playReplay(replay))).toBe(10);
});

test('an older replay plays, resumes and re-encodes in its own version', () => {
  const replay = replays.decodeReplay(OLD_TEXT);
  expect(replays.encodeReplay(replay)).toBe(OLD_TEXT);
  const resumed = engine.reduce(replays.playReplay(replay), { type: 'tick' });
  expect(selectScore(resumed)).toBe(2);
  expect(recordReplay(resumed, []).twistVersions).toEqual({ 'acme/points': 1 });
});

test('a restart keeps the version on the same seed, and takes the newest on another', () => {
  const state = replays.playReplay(replays.decodeReplay(OLD_TEXT));
  const scoreAfter = (restart) => selectScore([restart, ...ACTIONS].reduce(engine.reduce, state));
  expect(scoreAfter({ type: 'restart' })).toBe(1);
  expect(scoreAfter({ type: 'restart', seed: 2 })).toBe(10);
});

test('a version older than the oldest is refused, and the error gives the range', () => {
  const later = createReplays(createEngine([{ ...mended, version: 3, oldestVersion: 2 }]));
  expect(errorOf(() => later.decodeReplay(OLD_TEXT)).message).toBe(
    'This game needs version 1 of the twist "acme/points", and the engine has versions 2 to 3',
  );
});
