import { createEngine, createGame, defineTwist, formatLevel } from '@snake/core';
import { createReplay, createReplays, encodeReplay } from '@snake/core/replay';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { MODE_NAMES } from '../rules/modes';
import { matchesSetup, toOptions } from '../rules/options';
import { fullEngine } from '../twists/full-engine';
import { english } from '../words/english';
import { korean } from '../words/korean';
import { LINK_FIELDS } from './link-fields';
import { formatLink, isGameRoute, parseLink } from './link';

vi.mock('@snake/core', { spy: true });

const replay = encodeReplay(createReplay({ seed: 7 }, [{ type: 'start' }, { type: 'tick' }]));
const LEVEL = 'S1000e81jVl0zQkBn-UA0yth2zn';

// People keep these links, and their records are filed under them.
describe('a link keeps its spelling and its rules', () => {
  const arena = { cols: 25, rows: 21, food: { count: 3 } };
  test.each([
    ['mode=classic', {}],
    ['mode=autopilot', {}],
    ['mode=solver&bot=walker', { preset: 'maze' }],
    ['mode=party&players=4', { ...arena, snakes: 4 }],
    ['mode=rivals&rivals=2&skill=hard', { ...arena, snakes: 3 }],
    ['mode=classic&speed=slow', { speed: { tickMs: 203 } }],
    ['mode=feast&speed=turbo', { preset: 'feast', speed: { tickMs: 50 } }],
    ['mode=arcade&speed=fast', { preset: 'arcade', speed: { tickMs: 140, minTickMs: 42 } }],
    [
      'mode=roam&size=9x7&foods=3&wrap=1&twists=bricks,portal&maze=binary-tree&turns=1',
      {
        preset: 'roam',
        cols: 9,
        rows: 7,
        snakes: 1,
        food: { count: 3 },
        wrap: true,
        twists: ['portal', 'bricks'],
        maze: { algorithm: 'binary-tree' },
      },
    ],
    [
      'mode=party&twists=crates,twin&time=60&lives=3&golden=1&score=5',
      {
        ...arena,
        snakes: [{ score: 5 }, {}],
        twists: ['twin', 'crates'],
        timeLimitMs: 60_000,
        lives: 3,
        food: { count: 3, varieties: [{ name: 'golden', chance: 0.1, points: 5 }] },
      },
    ],
    ...['bonus,drift', 'bonus', 'portal', 'bricks', 'twin', 'poison', 'drift'].map((twists, i) => [
      `mode=daily&day=2031-06-0${i + 1}`,
      { seed: `2031-06-0${i + 1}`, twists: twists.split(',') },
    ]),
  ])('%s', (link, options) => {
    const { setup } = parseLink(link);
    expect(toOptions(setup)).toEqual(options);
    expect(formatLink(setup)).toBe(link);
  });

  test('a level', () => {
    const { setup } = parseLink(`mode=level&level=${LEVEL}`);
    expect(formatLevel(createGame(toOptions(setup)))).toBe('#####\no>.$#');
  });
});

test.each([
  ['v=1&size=17x15&foods=1&wrap=0&speed=normal&twists=', 'mode=classic'],
  ['time=0&lives=1&golden=0&score=0', 'mode=classic'],
  ['twists=twin%2Cbonus%2Ctwin&mode=maze&maze=sidewinder&', 'mode=maze&twists=bonus,twin'],
])('%s is another spelling of %s', (link, usual) => {
  expect(formatLink(parseLink(link).setup)).toBe(usual);
});

test.each([
  ['mode=chess', '“mode” can’t be “chess”. It takes: classic, daily'],
  ['constructor=1', 'no setting called “constructor”'],
  ['foods=1&foods=2', '“foods” is given more than once'],
  ['twists=portal,lava', 'It takes: portal, bricks'],
  ['mode=daily&day=2031-02-30', 'YYYY-MM-DD'],
  ['mode=daily&wrap=1', '“daily” has no “wrap” setting'],
  ['size=9999999x3', 'from 2 to 500'],
  ['mode=labyrinth&size=20x20', 'They do fit 18×18'],
  ['mode=rivals&rivals=7&size=3x3', 'isn’t room'],
  ['twists=trail,bonus,hunger&mode=party', 'Hunger and Trail don’t go together'],
  ['mode=mix&twists=bonus', '“mix” has no “twists” setting'],
  ['lives=0', 'It takes: 1–99'],
  ['time=12…', 'end is missing'],
  ['mode=level', 'level is missing'],
  ['mode=level&level=nonsense', 'garbled'],
  [`replay=${replay.slice(0, -3)}`, 'end is missing'],
  [`race=S9${replay.slice(2, -1)}x`, 'newer version'],
  [`replay=${replay}&race=${replay}`, 'not both'],
  ['v=2&colour=red', 'newer version'],
])('%s is refused with its reason', (link, reason) => {
  const { explain } = parseLink(link);
  expect(explain(english.problems)).toContain(reason);
  expect(explain(korean.problems)).toMatch(/[가-힣]/);
  expect(explain(korean.problems)).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/);
});

test('a bare replay opens, and counts only under the rules it was played by', () => {
  const { setup, race } = parseLink(`race=${replay}`);
  expect(matchesSetup(setup, race.options)).toBe(true);
  expect(matchesSetup({ ...setup, speed: 'fast' }, race.options)).toBe(false);
});

test('a replay with a twist from another app is refused by that twist’s name', () => {
  const other = createReplays(createEngine([defineTwist({ name: 'acme/combo', version: 1 })]));
  const text = other.encodeReplay(other.createReplay({ twists: ['acme/combo'] }, []));
  for (const { problems } of [english, korean]) {
    expect(parseLink(`replay=${text}`).explain(problems)).toContain('“acme/combo”');
  }
});

test('a large board is not built to read its link', () => {
  vi.mocked(createGame).mockClear();
  expect(formatLink(parseLink('mode=maze&size=499x499').setup)).toBe('mode=maze&size=499x499');
  expect(createGame).not.toHaveBeenCalled();
});

test.each(['500x6', '6x500', '499x7&maze=backtracker', '7x499&maze=binary-tree'])(
  'the narrowest boards that are not built have room for eight snakes: %s',
  (size) => {
    const { setup } = parseLink(`mode=rivals&rivals=7&size=${size}`);
    for (let seed = 1; seed < 8; seed++) {
      expect(createGame({ ...toOptions(setup), seed }).status).toBe('ready');
    }
  },
);

test('any link is either explained, or playable on every seed', () => {
  const side = fc.integer({ min: 1, max: 13 });
  const settings = fc.record(
    {
      size: fc.tuple(side, side).map((size) => size.join('x')),
      maze: fc.constantFrom(...LINK_FIELDS.maze.accepts.split(', ')),
      twists: fc.subarray(LINK_FIELDS.twists.accepts.split(', '), { maxLength: 7 }),
      speed: fc.constantFrom('slow', 'turbo', ''),
      foods: fc.nat(30),
      score: fc.nat(2),
    },
    { requiredKeys: ['size'] },
  );
  const modes = [...MODE_NAMES, 'party&players=4', 'rivals&rivals=7'];
  let played = 0;
  fc.assert(
    fc.property(fc.constantFrom(...modes), settings, (mode, given) => {
      const route = parseLink(`mode=${mode}&${new URLSearchParams(given)}`);
      if (!isGameRoute(route)) return void expect(route.explain(english.problems)).not.toBe('');
      played++;
      for (let seed = 1; seed < 8; seed++)
        fullEngine.createGame({ ...toOptions(route.setup), seed });
      expect(parseLink(formatLink(route.setup))).toEqual(route);
    }),
    { seed: 1, numRuns: 700 },
  );
  expect(played).toBeGreaterThan(60);
});
