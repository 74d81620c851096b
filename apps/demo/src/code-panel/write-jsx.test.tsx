import * as core from '@snake/core';
import * as replays from '@snake/core/replay';
import * as library from '@snake/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseLink } from '../links/link';
import { artwork } from '../theme/artwork';
import { composeTheme } from '../theme/compose-theme';
import { DEFAULT_KEY_TABLE } from '../rules/keys';
import { DAILY_MIXES } from '../rules/daily-mix';
import { MODE_NAMES } from '../rules/modes';
import { matchesSetup } from '../rules/options';
import { fullEngine } from '../twists/full-engine';
import { compile, run } from './testing/pasted-code';
import { writeGameJsx, writeJsx } from './write-jsx';

const { createReplay, encodeReplay } = replays.createReplays(fullEngine);
const codeOf = (text, rules = {}) =>
  encodeReplay(createReplay({ ...core.parseLevel(text), ...rules }, []));

const ROOM = '.......\n.#...$.\n.oo>...\n.....$.';
const PUZZLE = {
  seed: 'it\'s "mine"\\',
  goal: 2,
  wrap: true,
  atWall: 'stop',
  twists: ['arrows', 'bonus', 'crates'],
  speed: { tickMs: 90, factor: 0.9 },
  timeLimitMs: 1500,
  pieces: [0, 1, 2, 3].map((x) => ({ x, y: 0, kind: 'arrow', heading: 'down', 'a note': "it's" })),
};

test('the usual game is one line', () => {
  expect(writeJsx(parseLink('mode=classic'), {})).toBe(
    "import { SnakeBoard } from '@snake/react';\n\nexport function Game() {\n  return <SnakeBoard />;\n}\n",
  );
});

test.each([
  ...MODE_NAMES.filter((mode) => mode !== 'level'),
  `level&speed=fast&wrap=1&level=${codeOf(ROOM)}`,
  // A level whose snake starts on fewer cells than its length.
  `level&level=${codeOf('####\n#..#\n####')}`,
  `level&level=${codeOf('$$$$$\n$$$$$\n...$$')}`,
  // A level that can't be written as level text.
  `level&level=${replays.encodeReplay(replays.createReplay({ snakes: [{ length: 9 }] }, []))}`,
  `level&speed=slow&level=${codeOf(ROOM, PUZZLE)}`,
  `level&wrap=0&twists=&time=0&level=${codeOf(ROOM, PUZZLE)}`,
  'rivals&rivals=3&skill=easy&size=21x21&maze=backtracker&twists=drift,twin&foods=9&speed=slow',
  'party&twists=crates,mirror,portal&time=60&lives=3&golden=1&score=5',
  'autopilot&twists=locks',
  'arcade&size=9x9&golden=1&score=20',
  'mix&day=2031-06-01',
  `level&twists=mines&time=30&lives=2&golden=1&score=3&level=${codeOf(ROOM)}`,
])('the code for mode=%s runs, by the same rules', (mode) => {
  const route = parseLink(`mode=${mode}`);
  const { bots, autoStart, engine, ...rules } = run(writeJsx(route, {})).props;
  expect(matchesSetup(route.setup, rules)).toBe(true);
  expect(!!bots).toBe(/^(rivals|autopilot|solver)/.test(mode));
});

test('the code for the daily gives each later day its own daily', () => {
  const route = parseLink('mode=daily');
  const code = writeJsx(route, {});
  onTestFinished(() => vi.useRealTimers());
  for (let day = 1; day <= 7; day++) {
    vi.setSystemTime(`2031-06-0${day}T12:00Z`);
    expect(matchesSetup({ mode: 'daily', day: `2031-06-0${day}` }, run(code).props)).toBe(true);
  }
});

test('it carries the look, the language, the keys and the pad', () => {
  const chosen = {
    theme: 'lcd',
    sound: true,
    pad: true,
    language: 'ko',
    partyKeys: DEFAULT_KEY_TABLE,
  };
  const { props } = run(writeJsx(parseLink('mode=party'), chosen));
  expect(props).toMatchObject({ theme: 'lcd', sound: true, labels: library.koreanLabels });
  expect(props.keys.map(({ left }) => left)).toEqual(['ArrowLeft', 'KeyA']);
  expect(props.children.at(-1).type).toBe(library.SnakePad);
});

test.each([
  ['replay', 'replay'],
  ['race', 'ghost'],
])('it carries the game of a %s link', (use, prop) => {
  const replay = replays.createReplay({ seed: 3, snakes: 2 }, [{ type: 'turn', direction: 'up' }]);
  const route = parseLink(`${use}=${replays.encodeReplay(replay)}`);
  expect(run(writeJsx(route, {})).props[prop]).toEqual(replay);
});

test('the code for the mix gives each later day its own mix', () => {
  const Game = compile(writeJsx(parseLink('mode=mix'), {}));
  onTestFinished(() => vi.useRealTimers());
  for (let days = 0; days < DAILY_MIXES.length; days++) {
    vi.setSystemTime(Date.UTC(2031, 5, 1 + days, 12));
    const { engine, ...rules } = Game().props;
    expect(matchesSetup({ mode: 'mix' }, engine.resolveOptions(rules))).toBe(true);
  }
});

test.each([
  ['replay', 'replay'],
  ['race', 'ghost'],
])('it imports only the added twists of a %s link', (use, prop) => {
  const replay = createReplay({ seed: 3, twists: ['bonus', 'crates'] }, []);
  const code = writeJsx(parseLink(`${use}=${encodeReplay(replay)}`), {});
  expect(code).toContain("import { crates } from '@snake/react/twists';");
  expect(code).toContain("import { createReplays } from '@snake/core/replay';");
  expect(run(code).props[prop]).toEqual(replay);
});

test.each([
  { theme: 'reef' },
  { snakeColor: 'pink' },
  { theme: 'lcd', fruit: true },
  { theme: 'cosmos', snakeColor: 'teal', fruit: true },
])('it has the demo’s theme for %j', (look) => {
  const { theme } = run(writeJsx(parseLink('mode=classic'), look)).props;
  expect(theme).toEqual(composeTheme(look, artwork));
});

test.each([
  { ...core.parseLevel(ROOM), ...PUZZLE },
  {
    preset: 'arcade',
    ...core.parseLevel('>...$\n$...<'),
    food: {
      at: [
        { x: 2, y: 1 },
        { x: 2, y: 0 },
      ],
    },
  },
  // This coil can be read two ways.
  {
    snakes: [
      {
        cells: [
          [2, 0],
          [1, 0],
          [0, 0],
          [0, 1],
          [1, 1],
        ].map(([x, y]) => ({ x, y })),
      },
    ],
  },
  { preset: 'maze', seed: 4 },
  { walls: [{ x: 0, y: 0 }], food: { count: 0 }, snakes: 3 },
])('the code for plain options %# runs, by the same rules', (options) => {
  const { engine, ...rules } = run(writeGameJsx({ options }, {})).props;
  expect(fullEngine.resolveOptions(rules)).toEqual(fullEngine.resolveOptions(options));
});

test('the code for a level draws no snake that its author didn’t', () => {
  const code = writeJsx(parseLink(`mode=level&level=${codeOf('####\n#..#\n####')}`), {});
  expect(code).toContain('#..#');
});

test('a level is drawn, and only what the drawing leaves unsaid is a prop', () => {
  const options = fullEngine.resolveOptions({ ...core.parseLevel('>.#$\n...<'), goal: 1, seed: 3 });
  const code = writeGameJsx({ options, stepOnInput: true, rivals: ['hard'] }, {});
  expect(code).toContain('parseLevel(`\n  >.#$\n  ...<\n`)');
  expect(code.replace(/\s+/g, ' ')).toContain(
    "<SnakeBoard {...level} seed={3} goal={1} bots={[null, createRival('hard')]} stepOnInput />",
  );
});
