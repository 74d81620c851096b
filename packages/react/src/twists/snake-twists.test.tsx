import { createEngine, parseLevel } from '@snake/core';
import { expect, test } from 'vitest';
import { koreanLabels } from '../index';
import { mount } from '../testing/mount';
import { allTwists } from './index';

const engine = createEngine(allTwists);
const KEYS = { '^': 'ArrowUp', '>': 'ArrowRight', v: 'ArrowDown', '<': 'ArrowLeft' };
const right = (steps) => '>'.repeat(steps);

/** What is spoken after each of these keys, in turn-based play. */
function hear({ twist, level, keys, ...options }, labels) {
  const rules = { ...parseLevel(level), seed: 1, twists: [twist], ...options };
  rules.food = { count: 0, everyTicks: 1_000_000, ...rules.food };
  const host = mount({ ...rules, engine, stepOnInput: true }, { labels });
  return [...keys].map((key) => (host.press(KEYS[key]), host.spoken));
}

const listed = (...kinds) => kinds.map((kind, i) => ({ x: 2 + i, y: 0, kind }));

const GAMES = [
  {
    twist: 'weave',
    level: '.......\noooooo>\n.......',
    keys: 'v<<',
    says: [/^Up: Snake\. Right: Snake/, /^Up: Free\. Right: Snake/],
  },
  {
    twist: 'layers',
    level: 'ooo>.\n...$.',
    keys: 'v<',
    says: [/Other layer.*Layer 2/, /Up: Free\. Right: Snake/],
  },
  {
    twist: 'mirror',
    level: 'oo>...\n......',
    keys: '>v',
    says: [/Down: Reflection/, /Ran into the reflection/],
  },
  { twist: 'hedges', level: 'ooo>.\n.....', keys: 'v<', says: [/Left: Hedge/, /Ran into a hedge/] },
  {
    twist: 'magnet',
    level: 'o>......$\n.........',
    keys: '>>>',
    says: [/Food: 5 Right/, /Food: 3 Right/],
  },
  {
    twist: 'trail',
    level: '.o>.#\n.####',
    keys: '>>',
    atWall: 'stop',
    says: [/Right: Wall/, /Shut in/],
  },
  {
    twist: 'hunger',
    level: 'o>.\n...',
    keys: right(23),
    wrap: true,
    says: [/Hungry/, /Steps until you shorten: 3/, /Starving.*Cells left: 1/, /Starved/],
  },
  {
    twist: 'shrink',
    level: 'o>..\n....\n....',
    keys: right(40),
    wrap: true,
    says: [
      /Get away from the top wall\. Steps until it closes in: 16/,
      /Caught by the closing wall/,
    ],
  },
  {
    twist: 'powerups',
    level: 'o>...\n.....',
    keys: right(4),
    pieces: listed('shield', 'hourglass', 'scissors'),
    says: [
      /Shield on.*Safe from one crash.*Scissors: 2 Right/,
      /Slow steps left: 29/,
      /The shield breaks/,
    ],
  },
];

test.each(GAMES)('$twist can be played with a screen reader', ({ says, ...game }) => {
  const lines = hear(game);
  for (const words of says) expect(lines).toContainEqual(expect.stringMatching(words));
});

test.each(GAMES)('$twist speaks no English in Korean', ({ says, ...game }) => {
  const spoken = hear(game, koreanLabels).join(' ');
  expect(spoken).toContain(allTwists.find(({ name }) => name === game.twist).look.words.ko.label);
  expect(spoken).not.toMatch(/[a-z{]/i);
});

test('on the clock, a new power-up is located as it comes', () => {
  const host = mount({
    ...parseLevel('o>$$$.\n......'),
    seed: 1,
    twists: ['powerups'],
    engine,
    autoStart: true,
  });
  [1, 2, 3].forEach(() => host.tick());
  expect(host.spoken).toMatch(/(Shield|Hourglass|Scissors): \d.*Steps until a power-up goes: 8/);
});

test.each([
  [undefined, /Some food is poison.*Right: Poison/, /Ate poison/],
  [koreanLabels, /독이 든 먹이가 있어요.*오른쪽: 독/, /독을 먹었어요/],
  [
    { twists: { poison: { label: 'Gift!', kinds: { poison: 'Pilz' } } }, poisonDeath: 'Vergiftet' },
    /Gift!.*Right: Pilz/,
    /Vergiftet/,
  ],
])('a default twist needs no engine, and is reworded like any other: %#', (labels, start, end) => {
  const rules = { ...parseLevel('......\no>....\n......\n......'), twists: ['poison'] };
  // This seed puts the poison three cells ahead.
  const host = mount({ ...rules, seed: 1, stepOnInput: true }, { labels });
  const lines = [...right(3)].map((key) => (host.press(KEYS[key]), host.spoken));
  expect(lines.slice(0, 2).join(' ')).toMatch(start);
  expect(lines[2]).toMatch(end);
});
