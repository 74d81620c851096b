import { expect, test } from 'vitest';
import { createEngine, createGame, defineTwist, selectPieces, selectScore } from '../index';
import { createReplays } from '../replay/index';
import { errorOf } from '../testing/errors';

const spell = defineTwist({
  name: 'acme/spell',
  version: 1,
  options: { word: 'CAT', prizes: { first: 1, last: 2 }, note: null },
  pieces: { letter: { glyph: '?', label: 'Letter' } },
  onSetUp(game) {
    [...game.twistOptions.word].slice(0, 10).forEach((letter, x) => {
      game.addPiece({ x, y: 0, kind: 'letter', traits: { glyph: letter } });
    });
  },
  onTick(game) {
    game.addScore(0, game.twistOptions.prizes.first);
    game.twistOptions.prizes.first = 100;
  },
});
const engine = createEngine([spell]);
const { createReplay, decodeReplay, encodeReplay, playReplay } = createReplays(engine);
const withOptions = (options) => ({
  twists: ['acme/spell', 'bonus'],
  twistOptions: { 'acme/spell': options },
});
const wordOf = (state) =>
  selectPieces(state)
    .map(({ traits }) => traits.glyph)
    .join('');

test('a twist gets the given options, and its defaults for the rest', () => {
  expect(wordOf(engine.createGame({ twists: ['acme/spell'] }))).toBe('CAT');
  expect(wordOf(engine.createGame(withOptions({ note: 5 })))).toBe('CAT');
  expect(wordOf(engine.createGame(withOptions({ word: 'HORSE' })))).toBe('HORSE');
});

test('options at their defaults are left out, and equal options give equal JSON', () => {
  const json = (options) => JSON.stringify(engine.resolveOptions(withOptions(options)));
  expect(json({ word: 'CAT', prizes: { last: 2, first: 1 } })).not.toContain('twistOptions');
  expect(json({ word: undefined })).not.toContain('twistOptions');
  expect(json({ word: 'A', prizes: { last: 3, first: 1 } })).toBe(
    json({ prizes: { first: 1, last: 3 }, word: 'A' }),
  );
});

test("a twist can't change its options for later ticks", () => {
  const options = withOptions({ prizes: { first: 7 } });
  const actions = [{ type: 'start' }, { type: 'tick' }, { type: 'tick' }];
  expect(selectScore(actions.reduce(engine.reduce, engine.createGame(options)))).toBe(14);
});

test('they are kept in a replay and through a restart, up to the limit', () => {
  const options = withOptions({ word: '말🐍', note: '\uffff'.repeat(3900) });
  const state = playReplay(decodeReplay(encodeReplay(createReplay(options, []))));
  expect(state).toEqual(engine.createGame(options));
  expect(wordOf(engine.reduce(state, { type: 'restart', seed: 2 }))).toBe('말🐍');
});

test.each([
  [withOptions({ word: 5 }), 'twistOptions.acme/spell.word must be of type string, got 5'],
  [withOptions({ prizes: [] }), 'twistOptions.acme/spell.prizes must be of type object'],
  [withOptions({ wrod: 'A' }), 'a key of twistOptions.acme/spell must be one of "word"'],
  [withOptions({ note: () => 1 }), 'twistOptions must be plain JSON'],
  [withOptions('CAT'), 'twistOptions.acme/spell must be an object'],
  [withOptions({ word: 'A'.repeat(4000) }), 'the length of twistOptions as JSON must be'],
  [{ twistOptions: { 'acme/spell': {} } }, `"acme/spell", which isn't among twists`],
  [{ twists: ['bonus'], twistOptions: { bonus: {} } }, '"bonus", which takes no options'],
  [{ twistOptions: 'CAT' }, 'twistOptions must be an object'],
])('bad options are refused by name: %#', (options, message) => {
  const error = errorOf(() => engine.createGame(options));
  expect(error).toMatchObject({
    code: 'invalid-option',
    message: expect.stringContaining(message),
  });
});

test.each([
  ['twistOptions', { bonus: {} }],
  ['twistOptions', true],
  ['pieces', [{ x: 0, y: 0, kind: 'crate' }]],
  ['pieces', 5],
])('without an engine, %s is refused: %j', (name, value) => {
  const error = errorOf(() => createGame({ twists: ['bonus'], [name]: value }));
  expect(error).toMatchObject({ reason: 'needs-engine', values: { name } });
});

test('without an engine, empty twistOptions and pieces change nothing', () => {
  expect(createGame({ twistOptions: {}, pieces: [] })).toEqual(createGame());
});
