import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, parseLevel, presetNames, SnakeError, twistNames } from '../../index';
import type { GameOptions } from '../../index';
import { everyCell, WAYS } from '../../testing/cells';
import { attempt, errorOf } from '../../testing/errors';
import { anySeed, playRandomly, twistedOptions } from '../../testing/random-games';
import { assertLegal } from '../../testing/views';
import { createReplay, decodeReplay, encodeReplay, playReplay, type Replay } from '../index';
import { createBitWriter } from './bits';
import { addEnvelope, removeEnvelope } from './envelope';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];
const record = (options: GameOptions, seed = 1) =>
  createReplay(options, playRandomly(options, seed, 30));
const REPLAY = record({ seed: 'text', snakes: 2, twists: ['peaceful'] });
const TEXT = encodeReplay(REPLAY);

function expectRoundTrip(replay: Replay) {
  const text = encodeReplay(replay);
  expect(text).toMatch(new RegExp(`^S${replay.version}[\\w-]+[a-z0-9]$`));
  expect(JSON.stringify(decodeReplay(text))).toBe(JSON.stringify(replay));
}

test('random games survive the trip', () => {
  const survives = fc.property(twistedOptions, anySeed, (options, seed) => {
    expectRoundTrip(record(options, seed));
  });
  fc.assert(survives, { seed: 1, numRuns: 80 });
});

test.each<GameOptions>([
  ...presetNames.map((preset) => ({ preset })),
  { preset: 'maze', cols: 9, maze: null, goal: null, atWall: 'die', food: { at: null } },
  { preset: 'feast', rows: 4, snakes: 2, food: { everyTicks: null } },
  { maze: { algorithm: 'binary-tree', corridor: 3 }, cols: 15 },
  { snakes: 8, twists: twistNames, goal: null },
  { seed: Number.MIN_SAFE_INTEGER, goal: 1e6, food: { points: 1e6, growth: 250_000, count: 1000 } },
  { seed: '7' },
  { seed: '' },
  { seed: '蛇🐍\ud800\0'.repeat(40) },
  { speed: { tickMs: 1000 / 60, factor: 0.1 + 0.2, minTickMs: 60_000 } },
  {
    wrap: true,
    snakes: [
      {
        cells: [
          { x: 0, y: 0 },
          { x: 16, y: 0 },
          { x: 16, y: 14 },
        ],
      },
      { direction: 'up' },
    ],
  },
  parseLevel('#####\n#o>$#\n#o..#\n#$.^#'),
])('options survive the trip, case %#', (options) => {
  expectRoundTrip(record(options));
});

test('options come back with their defaults filled in', () => {
  const text = encodeReplay({ version: 1, options: { preset: 'arcade' }, turns: [], ticks: 0 });
  expect(decodeReplay(text).options).toEqual(createGame({ preset: 'arcade' }).options);
});

test('300 classic turns take at most 600 characters, however far apart they are', () => {
  const turns = Array.from({ length: 300 }, (_, i) => [i * 16, WAYS[i % 4]!, 0] as const);
  const options = { seed: Number.MAX_SAFE_INTEGER };
  expect(encodeReplay({ version: 1, options, turns, ticks: 4800 }).length).toBeLessThanOrEqual(600);
});

test('the bulkiest replay that is accepted fits the limit on text', () => {
  // Cells out of order, and a snake over the whole board, are what take most room.
  const board = everyCell(500, 500);
  const cells = board.map(({ x, y }) => ({ x: y % 2 ? 499 - x : x, y }));
  const options = { cols: 500, rows: 500, snakes: [{ cells }], food: { at: board.reverse() } };
  const turns = Array.from({ length: 25_000 }, (_, i) => [i * 60, 'up', 0] as const);
  const replay: Replay = { version: 1, options, turns, ticks: 1_500_000 };
  expect(encodeReplay(replay).length).toBeLessThan(1_000_000);
  expect(errorOf(() => encodeReplay({ ...replay, turns: [turns[0]!, ...turns] })).code).toBe(
    'too-large',
  );
});

test('the checksum is CRC-32', () => {
  expect(parseInt(TEXT.slice(-7), 36)).toBe(crc32(TEXT.slice(0, -7)));
});

test.each([
  ['around it', `\ufeff \t${TEXT}\r\n\u00a0`],
  ['where a mail program broke the line', TEXT.replace(/.{20}/g, '$&\r\n')],
  ['of no width', TEXT.replace(/.{20}/g, '$&\u200b')],
])('white space %s is ignored', (_, text) => {
  expect(decodeReplay(text)).toEqual(REPLAY);
});

test('a text cut anywhere is called cut short', () => {
  for (let length = 1; length < TEXT.length; length++) {
    const error = errorOf(() => decodeReplay(TEXT.slice(0, length)));
    expect([error.code, error.message.includes('cut short')]).toEqual(['truncated-replay', true]);
  }
});

test('any one wrong letter, swap or extra letter is called mistyped', () => {
  const slips = [...TEXT].flatMap((letter, i) => [
    ...[...LETTERS, 'é', '.'].map((wrong) => TEXT.slice(0, i) + wrong + TEXT.slice(i + 1)),
    TEXT.slice(0, i) + TEXT.slice(i + 1, i + 2) + letter + TEXT.slice(i + 2),
    ...(i < 6 ? [] : [`${TEXT.slice(0, i + 1)}x${TEXT.slice(i + 1)}`]),
  ]);
  const errors = slips
    .filter((text) => text !== TEXT)
    .map((text) => errorOf(() => decodeReplay(text)));
  expect(
    errors.filter((e) => e.code !== 'invalid-replay' || !e.message.includes('mistyped')),
  ).toEqual([]);
});

test.each([
  ['S3whatever-comes-next', 'newer-replay', 'from a newer version'],
  ['', 'invalid-replay', 'this text is empty'],
  [`https://example.com/#${TEXT}`, 'invalid-replay', 'starts with "https://exam"'],
  [null, 'invalid-replay', 'must be a string, got null'],
  [TEXT.padEnd(1_000_001), 'too-large', 'at most 1000000'],
])('other text is refused with its reason, case %#', (text, code, message) => {
  const error = errorOf(() => decodeReplay(text as string));
  expect(error.code).toBe(code);
  expect(error.message).toContain(message);
});

test.each([
  ['too many ticks', [2_000_001, 0], 'too-large'],
  ['too many turns', [0, 400_001], 'too-large'],
  ['an unknown preset', [0, 0, 99], 'invalid-replay'],
  ['nothing after the counts', [5, 5], 'invalid-replay'],
])('a well-sealed text with %s is refused', (_, numbers, code) => {
  const bits = createBitWriter();
  for (const number of numbers) bits.unsigned(number);
  expect(errorOf(() => decodeReplay(addEnvelope(bits.finish(), 1))).code).toBe(code);
});

test('any contents under a right checksum give a legal game or a SnakeError', () => {
  const originals = [
    REPLAY,
    record(parseLevel('#o>$.\n..#..\n.^..$')),
    record({ preset: 'labyrinth' }),
  ];
  const contents = originals.map((replay) => removeEnvelope(encodeReplay(replay)).contents);
  const letters = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom(...LETTERS), maxLength });
  const mutated = fc
    .tuple(fc.constantFrom(...contents), fc.nat(30), letters(2), fc.boolean())
    .map(
      ([text, at, insert, isSplice]) =>
        text.slice(0, at) + insert + text.slice(at + (isSplice ? 1 : insert.length)),
    );

  const outcomes = new Set<string>();
  const survives = fc.property(
    fc.oneof(
      mutated.map((text) => addEnvelope(text, 2)),
      letters(40).map((text) => addEnvelope(text, 1)),
      fc.string(),
    ),
    (text) => {
      const replay = attempt(() => decodeReplay(text));
      outcomes.add(replay instanceof SnakeError ? replay.code : 'a game');
      if (!(replay instanceof SnakeError))
        assertLegal(playReplay(replay, Math.min(replay.ticks, 50)));
    },
  );
  fc.assert(survives, { seed: 1, numRuns: 2000 });
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['a game', 'invalid-option', 'invalid-replay']),
  );
});
