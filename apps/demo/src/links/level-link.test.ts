import { parseLevel } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWarning } from '../rules/conflicts';
import { toOptions } from '../rules/options';
import { fullEngine } from '../twists/full-engine';
import { english } from '../words/english';
import { formatLink, usesLazyTwists, parseLink } from './link';

const { createReplay, encodeReplay } = createReplays(fullEngine);
const RULES = {
  ...parseLevel('.....#\no>..$.\n......'),
  seed: 7,
  goal: 1,
  wrap: true,
  atWall: 'stop',
  twists: ['crates', 'poison'],
  pieces: [{ x: 2, y: 1, kind: 'crate' }],
  speed: { tickMs: 200, factor: 0.9 },
  timeLimitMs: 30_000,
  lives: 3,
};
const level = encodeReplay(createReplay(RULES, []));
const rulesAt = (link) => fullEngine.resolveOptions(toOptions(parseLink(link).setup));

test('a level’s link has all its rules', () => {
  const link = `mode=level&level=${level}`;
  expect(rulesAt(link)).toEqual(fullEngine.resolveOptions(RULES));
  expect(usesLazyTwists(parseLink(link))).toBe(true);
  expect(findWarning({ ...parseLink(link).setup, wrap: true })).toBeUndefined();
});

test('settings change them, and a twist that is switched off takes its pieces along', () => {
  const link = `mode=level&speed=turbo&wrap=0&twists=&time=0&lives=1&level=${level}`;
  expect(formatLink(parseLink(link).setup)).toBe(link);
  const speed = { tickMs: 100, factor: 0.9, minTickMs: 25 };
  const off = { wrap: false, twists: [], pieces: [], timeLimitMs: null, lives: 1 };
  expect(rulesAt(link)).toEqual(fullEngine.resolveOptions({ ...RULES, ...off, speed }));
});

test('settings that the level has already are left out', () => {
  const { setup } = parseLink(`mode=level&wrap=1&twists=poison,crates&lives=3&level=${level}`);
  expect(formatLink(setup)).toBe(`mode=level&level=${level}`);
});

test('a level of the first release has a fresh seed in each game', () => {
  const { setup } = parseLink('mode=level&level=S1000h88g1OunIyCcBjvzfg01xrqhc');
  expect(toOptions(setup)).not.toHaveProperty('seed');
});

test('any name comes through chat and mail as it was', () => {
  const names = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
  const examples = [['a&b=%26#…'], ['undefined'], ['<b>나의 맵</b> 🐍']];
  fc.assert(
    fc.property(names, (name) => {
      const link = formatLink({ mode: 'level', name, level });
      expect(parseLink(`${encodeURIComponent(link)}).`).setup.name).toBe(name);
    }),
    { seed: 1, numRuns: 50, examples },
  );
});

test.each(['_w', 'a', 'YWFh'.repeat(21)])('the name %s is refused', (name) => {
  const problem = parseLink(`mode=level&name=${name}&level=${level}`);
  expect(problem.explain(english.problems)).toContain('“name” can’t be');
});
