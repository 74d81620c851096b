import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine, defineTwist, selectScore, SnakeError, type GameOptions } from '../../index';
import { attempt, errorOf } from '../../testing/errors';
import { anySeed, playRandomly, twistedOptions } from '../../testing/random-games';
import { assertLegal } from '../../testing/views';
import * as plain from '../index';
import { createBitWriter, writeNested } from './bits';
import { addEnvelope, removeEnvelope } from './envelope';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];

const coins = defineTwist({
  name: 'acme/동전',
  version: 2,
  pieces: { coin: { glyph: 'C', label: 'Coin' } },
  onTick: (game) => game.addScore(0, game.random(10)),
});
const engine = createEngine([coins]);
const { createReplay, playReplay, encodeReplay, decodeReplay } = plain.createReplays(engine);

function record(options: GameOptions<string>, seed = 1) {
  let end = engine.createGame(options);
  const actions = playRandomly(end, seed, 30, (after) => (end = after), engine);
  return { end, replay: createReplay(options, actions) };
}

const EVERYTHING: GameOptions<string> = {
  twists: [coins.name, 'portal'],
  pieces: [
    { x: 1, y: 2, kind: 'coin' },
    { x: 16, y: 14, kind: 'coin', heading: 'up', note: { é: [1.5, null] } },
  ],
  timeLimitMs: 60_000,
  lives: 3,
  food: {
    varieties: [
      { name: 'gold', chance: 0.1, points: 0 },
      { name: 'big', chance: 1 / 3, growth: 4 },
    ],
  },
  snakes: [{ score: 1_000_000_000 }, {}],
};
const { end: END, replay: REPLAY } = record(EVERYTHING);
const TEXT = encodeReplay(REPLAY);

test('every addition survives the trip, and plays the same', () => {
  expect(TEXT).toMatch(/^S2[\w-]+[a-z0-9]$/);
  expect(REPLAY).toMatchObject({ version: 2, twistVersions: { [coins.name]: 2 } });
  expect(JSON.stringify(decodeReplay(TEXT))).toBe(JSON.stringify(REPLAY));
  expect(playReplay(decodeReplay(TEXT))).toEqual(END);
  expect(selectScore(END)).toBeGreaterThan(1_000_000_000);
});

test('so do random games', () => {
  const rounds = fc.record(
    {
      lives: fc.integer({ min: 1, max: 4 }),
      timeLimitMs: fc.integer({ min: 1, max: 5000 }),
      twists: fc.constant([coins.name]),
    },
    { requiredKeys: [] },
  );
  const survives = fc.property(twistedOptions, rounds, anySeed, (options, added, seed) => {
    const { end, replay } = record({ ...options, ...added }, seed);
    const decoded = decodeReplay(encodeReplay(replay));
    expect(JSON.stringify(decoded)).toBe(JSON.stringify(replay));
    expect(playReplay(decoded)).toEqual(end);
  });
  fc.assert(survives, { seed: 1, numRuns: 60 });
});

test('stepping gives each state that playing does, and then null', () => {
  let state = plain.openReplay(REPLAY, engine);
  expect(state).toEqual(engine.createGame(EVERYTHING));
  for (let tick = 1; tick <= REPLAY.ticks; tick++) {
    state = plain.stepReplay(REPLAY, state, engine);
    expect(state).toEqual(playReplay(REPLAY, tick));
  }
  expect(plain.stepReplay(REPLAY, state, engine)).toBeNull();
  expect(plain.recordReplay(state, REPLAY.turns)).toEqual(REPLAY);
});

test.each([
  [[], 'invalid-replay', `needs the twist "${coins.name}", which isn't known here`],
  [[{ ...coins, version: 1 }], 'newer-replay', `needs version 2 of the twist "${coins.name}"`],
  [[{ ...coins, version: 3 }], 'invalid-replay', 'and the engine has version 3'],
])('a twist that is missing or differs is refused by name, case %#', (twists, code, message) => {
  const other = plain.createReplays(createEngine(twists));
  for (const error of [
    errorOf(() => other.decodeReplay(TEXT)),
    errorOf(() => other.playReplay(REPLAY)),
  ]) {
    expect(error).toMatchObject({ code, values: { twist: coins.name } });
    expect(error.message).toContain(message);
  }
});

test('an unknown tag is from a newer version', () => {
  const bits = createBitWriter();
  bits.unsigned(1);
  bits.unsigned(99);
  writeNested(bits, 'later');
  expect(errorOf(() => decodeReplay(addEnvelope(bits.finish(), 2)))).toMatchObject({
    code: 'newer-replay',
    values: { tag: 99 },
  });
});

test("version 1 can't be claimed for what it doesn't have", () => {
  const error = errorOf(() =>
    plain.playReplay({ version: 1, options: { lives: 3 }, turns: [], ticks: 0 }),
  );
  expect(error).toMatchObject({ code: 'invalid-replay', values: { option: 'lives' } });
});

test('a text cut anywhere is called cut short, and one with any wrong letter mistyped', () => {
  const text = encodeReplay(createReplay({ lives: 2 }, []));
  for (let i = 1; i < text.length; i++) {
    expect(errorOf(() => decodeReplay(text.slice(0, i))).reason).toBe('truncated-replay');
    const slips = LETTERS.filter((letter) => letter !== text[i]).map(
      (letter) => text.slice(0, i) + letter + text.slice(i + 1),
    );
    expect(new Set(slips.map((slip) => errorOf(() => decodeReplay(slip)).reason))).toEqual(
      new Set(['mistyped-replay']),
    );
  }
});

test('the bulkiest list of pieces that is accepted fits the limit on text', () => {
  const pieces = Array.from({ length: 1000 }, (_, i) => ({
    x: 400 + (i % 100),
    y: 490,
    kind: 'coin',
    n: '\uffee'.repeat(192),
  }));
  const lasting = (pieces) =>
    ({
      version: 2,
      options: { cols: 500, rows: 500, twists: [coins.name], pieces },
      turns: [],
      ticks: 0,
    }) as const;
  expect(encodeReplay(lasting(pieces)).length).toBeLessThan(1_000_000);
  expect(errorOf(() => encodeReplay(lasting([...pieces, pieces[0]]))).code).toBe('too-large');
});

test('any contents under a right checksum give a legal game or a SnakeError', () => {
  const originals = [REPLAY, record({ lives: 2 }).replay, record({ preset: 'numbers' }).replay];
  const contents = originals.map((replay) => removeEnvelope(encodeReplay(replay)).contents);
  const letters = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom(...LETTERS), maxLength });
  const mutated = fc
    .tuple(fc.constantFrom(...contents), fc.noBias(fc.nat(200)), letters(2), fc.boolean())
    .map(([text, place, insert, isSplice]) => {
      const at = place % text.length;
      return text.slice(0, at) + insert + text.slice(at + (isSplice ? 1 : insert.length));
    });

  const outcomes = new Set<string>();
  const survives = fc.property(fc.oneof(mutated, mutated, letters(40)), (text) => {
    const replay = attempt(() => decodeReplay(addEnvelope(text, 2)));
    outcomes.add(replay instanceof SnakeError ? replay.code : 'a game');
    if (!(replay instanceof SnakeError))
      assertLegal(playReplay(replay, Math.min(replay.ticks, 50)));
  });
  fc.assert(survives, { seed: 1, numRuns: 2000 });
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['a game', 'invalid-option', 'invalid-replay', 'newer-replay']),
  );
});
