import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fullEngine } from '../twists/full-engine';
import { TWIST_NAMES } from '../twists/names';
import { DAILY_MIXES, dailyMixOptions } from './daily-mix';

test('the mixes are two to four twists that go together, and use them all', () => {
  const played = DAILY_MIXES.map((twists) => fullEngine.createGame({ twists }).options.twists);
  expect(new Set(played.map(({ length }) => length))).toEqual(new Set([2, 3, 4]));
  expect(new Set(played.flat())).toEqual(new Set(TWIST_NAMES));
  expect(new Set(played.map(String)).size).toBe(DAILY_MIXES.length);
});

// People keep the links of past days, and their records are filed under them.
test('no day’s mix ever changes', () => {
  expect(createHash('sha256').update(JSON.stringify(DAILY_MIXES)).digest('hex')).toMatch(
    /^9c2993c2c11dc8fe/,
  );
  expect(dailyMixOptions('2031-06-01').twists).toEqual(['lantern', 'crates']);
  expect(dailyMixOptions('1969-12-31').twists).toEqual(DAILY_MIXES.at(-1));
});

test('a peaceful mix ends by the clock', () => {
  expect(dailyMixOptions('2031-06-02')).toEqual({
    seed: '2031-06-02',
    twists: ['peaceful', 'drift', 'gates'],
    timeLimitMs: 90_000,
  });
});
