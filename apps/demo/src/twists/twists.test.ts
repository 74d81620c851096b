import { createReplays } from '@snake/core/replay';
import { allTwists } from '@snake/react/twists';
import { expect, test } from 'vitest';
import { fullEngine } from './full-engine';
import { LAZY_TWISTS, findIncompatiblePair, TWIST_NAMES } from './names';
import { decodeReplay } from './decoding-engine';
import { pickRandomTwists } from './random-twists';
import { NEWEST_VERSIONS } from './versions';

const { createReplay, encodeReplay, playReplay } = createReplays(fullEngine);

function isRefused(twists) {
  try {
    fullEngine.resolveOptions({ twists });
    return false;
  } catch {
    return true;
  }
}

test('the demo names every added twist, with its kinds of piece', () => {
  const kinds = allTwists.map(({ name, pieces = {} }) => [name, Object.keys(pieces)]);
  expect(LAZY_TWISTS).toEqual(Object.fromEntries(kinds));
  expect(TWIST_NAMES).toHaveLength(25);
});

test('it knows which twists have a newer version', () => {
  const newer = allTwists.filter(({ version }) => version > 1);
  expect(NEWEST_VERSIONS).toEqual(
    Object.fromEntries(newer.map(({ name, version }) => [name, version])),
  );
});

test('it refuses just the pairs that the library does', () => {
  const pairs = TWIST_NAMES.flatMap((a, i) => TWIST_NAMES.slice(0, i).map((b) => [a, b]));
  expect(pairs.filter((pair) => findIncompatiblePair(pair))).toEqual(pairs.filter(isRefused));
});

test.each(Object.keys(LAZY_TWISTS))('a replay with %s is read without the twist', (twist) => {
  const actions = [{ type: 'turn', direction: 'up' }, { type: 'tick' }, { type: 'tick' }];
  const replay = createReplay({ seed: 4, twists: [twist, 'bonus'] }, actions);
  const text = encodeReplay(replay);
  expect(encodeReplay(decodeReplay(text))).toBe(text);
  expect(playReplay(decodeReplay(text))).toEqual(playReplay(replay));
});

test('a shuffle is two to four twists that go together, drawn from them all', () => {
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const shuffles = Array.from({ length: 1000 }, () => pickRandomTwists(random));
  expect(new Set(shuffles.map(({ length }) => length))).toEqual(new Set([2, 3, 4]));
  expect(new Set(shuffles.flat())).toEqual(new Set(TWIST_NAMES));
  expect(shuffles.filter(isRefused)).toEqual([]);
});
