import { describe, expect, test } from 'vitest';
import * as core from '../index';
import {
  createEngine,
  createGame,
  defineTwist,
  reduce,
  resolveOptions,
  selectScore,
  selectTwistData,
  selectTwists,
  twistNames,
} from '../index';
import { errorOf } from '../testing/errors';
import { actionsOf } from '../testing/play';
import { deepFreeze } from '../testing/views';
import * as kit from '../twist-api';

const combo = defineTwist({
  name: 'acme/combo',
  version: 1,
  data: { streak: 0 },
  onEat(game, { player }) {
    game.addScore(player, game.data.streak);
    game.data.streak += 1;
  },
});
const named = (name: string, rest = {}) => ({ name, version: 1, ...rest });
const IN_A_ROW = { count: 3, at: [5, 6, 7].map((x) => ({ x, y: 7 })) };

test('a twist keeps its data in the state, and leaves earlier states and its definition alone', () => {
  const engine = createEngine([combo]);
  const start = deepFreeze(engine.createGame({ twists: ['acme/combo'], food: IN_A_ROW }));
  const end = actionsOf('>...').reduce(
    (game, action) => deepFreeze(engine.reduce(game, action)),
    start,
  );
  expect([selectTwistData(start, 'acme/combo'), combo.data]).toEqual([
    { streak: 0 },
    { streak: 0 },
  ]);
  expect([selectTwistData(end, combo), selectScore(end)]).toEqual([{ streak: 3 }, 6]);
  expect(selectTwistData(createGame(), combo)).toBeUndefined();
});

test('a state goes on from its JSON', () => {
  const engine = createEngine([combo]);
  const start = engine.createGame({ twists: ['acme/combo', 'portal', 'twin'], food: IN_A_ROW });
  const viaJson = (game, action) => engine.reduce(JSON.parse(JSON.stringify(game)), action);
  const actions = actionsOf('>..^..');
  expect(actions.reduce(viaJson, start)).toStrictEqual(actions.reduce(engine.reduce, start));
});

test('twists run in one order, however the engine and the options list them', () => {
  const ran: string[] = [];
  const logging = (name: string, order?: number) =>
    named(name, { order, onSetUp: () => ran.push(name) });
  const twists = [logging('b'), logging('last', 1), logging('a'), logging('first', -10)];
  const names = [...twists.map(({ name }) => name), 'peaceful', 'portal'];

  const one = createEngine(twists).createGame({ twists: names });
  const other = createEngine(twists.toReversed()).createGame({ twists: names.toReversed() });
  expect(one.options.twists).toEqual(['first', 'portal', 'peaceful', 'a', 'b', 'last']);
  expect(JSON.stringify(other)).toBe(JSON.stringify(one));
  expect(ran.join(' ')).toBe('first a b last first a b last');
});

test('an engine plays a game without its twists as the plain functions do', () => {
  const options = { twists: twistNames, seed: 3 };
  expect(createEngine([combo]).createGame(options)).toStrictEqual(createGame(options));
  expect(createEngine([]).twists.map(({ name }) => name)).toEqual(twistNames);
});

test('a state tells of its twists without an engine', () => {
  const game = createEngine([combo]).createGame({ twists: ['acme/combo', 'twin'] });
  expect(selectTwists(game)).toMatchObject([
    { name: 'twin', label: 'Eating swaps head and tail', traits: { reverses: true } },
    { name: 'acme/combo', label: 'acme/combo', traits: {} },
  ]);
});

test('all that our own twists import is a public export', () => {
  expect(core).toMatchObject({ ...kit });
});

test('options resolve to what the state has, even where no board could be built', () => {
  expect(resolveOptions({ preset: 'labyrinth' })).toEqual(
    createGame({ preset: 'labyrinth' }).options,
  );
  expect(resolveOptions({ cols: 2, rows: 2, snakes: 8 }).snakes).toBe(8);
  expect(errorOf(() => resolveOptions({ preset: 'maze', cols: 10 }))).toMatchObject({
    reason: 'maze-size',
    values: { name: 'cols', nearest: [9, 11] },
  });
});

describe('a name that the engine lacks', () => {
  const playing = reduce(createEngine([combo]).createGame({ twists: ['acme/combo'] }), {
    type: 'start',
  });

  test.each([
    () => createGame({ twists: ['acme/combo' as never] }),
    () => reduce(playing, { type: 'tick' }),
    () => reduce(playing, { type: 'restart' }),
  ])('is refused with the way to add it, case %#', (work) => {
    const error = errorOf(work);
    expect(error).toMatchObject({ reason: 'unknown-twist', values: { twist: 'acme/combo' } });
    expect(error.message).toMatch(/"acme\/combo".*createEngine/);
  });

  test('or has in another version, is refused by name', () => {
    const error = errorOf(() =>
      createEngine([{ ...combo, version: 2 }]).reduce(playing, { type: 'tick' }),
    );
    expect(error.message).toBe(
      'This game needs version 1 of the twist "acme/combo", and the engine has version 2',
    );
  });
});

test('a pair that is excluded is refused with the reason', () => {
  const engine = createEngine([named('ice', { excludes: { twin: 'nothing stops on ice' } })]);
  expect(errorOf(() => engine.createGame({ twists: ['twin', 'ice'] }))).toMatchObject({
    code: 'invalid-option',
    message: `The twists "ice" and "twin" don't go together: nothing stops on ice`,
  });
  expect(engine.createGame({ twists: ['portal', 'ice'] }).status).toBe('ready');
});

const ROCK = { glyph: 'R', label: 'Rock' };
const cyclic: Record<string, unknown> = {};
cyclic.self = cyclic;

test.each([
  [combo, 'twists must be a list'],
  [[null], 'The twist "twists[0]" is malformed: twist must be an object, got null'],
  [[{ version: 1 }], 'twist.name must be a string of 1 to 64 characters'],
  [[named('constructor')], 'twist.name must be'],
  [[{ name: 'a' }], 'The twist "a" is malformed: twist.version must be an integer from 1'],
  [[named('a', { onEaten() {} })], /"a" is malformed: a key of twist .*"onEat".*got "onEaten"/],
  [[named('a', { onEat: 1 })], 'twist.onEat must be of type function'],
  [[named('a', { data: { seen: new Set() } })], 'twist.data must be plain JSON'],
  [[named('a', { data: cyclic })], 'twist.data must be plain JSON'],
  [[named('a', { pieces: { rock: { label: 'Rock' } } })], 'twist.pieces.rock.glyph must be'],
  [[named('a', { foods: { rock: { ...ROCK, solid: true } } })], 'got "solid"'],
  [[named('a', { excludes: ['twin'] })], 'twist.excludes must be an object'],
  [[named('a', { traits: { obstacles: -1 } })], 'twist.traits.obstacles must be'],
  [[named('a', { oldestVersion: 2 })], 'twist.oldestVersion must be'],
  [[named('a', { options: ['CAT'] })], 'twist.options must be an object'],
  [[combo, named('acme/combo')], 'already has a twist named "acme/combo"'],
  [[named('portal')], 'already has a twist named "portal"'],
  [[named('a', { pieces: { poison: ROCK } })], 'which belongs to the twist "poison"'],
  [[named('a', { pieces: { wall: ROCK } })], 'which belongs to the game itself'],
])('a bad twist is refused when the engine is made, case %#', (twists, message) => {
  const error = errorOf(() => createEngine(twists as never));
  expect(error.code).toBe('invalid-twist');
  expect(error.message).toMatch(message);
});
