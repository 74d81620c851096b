import { expect, test } from 'vitest';
import { defineTwist, selectFood, selectKind, selectPieces, selectPlayer } from '../index';
import { errorOf } from '../testing/errors';
import { withTwists } from '../testing/twists';

const tiles = defineTwist({
  name: 'acme/tiles',
  version: 1,
  pieces: {
    tile: { glyph: '?', label: 'Tile' },
    rock: { glyph: '@', label: 'Rock', solid: true },
  },
});
const { create, fromLevel, play } = withTwists([tiles], {
  t: 'tile',
  S: { kind: 'tile', traits: { solid: true } },
  X: { kind: 'tile', traits: { solid: true, harmful: true, label: 'Spike' } },
  g: { kind: 'rock', traits: { solid: false } },
});

test.each([
  ['t', null],
  ['g', null],
  ['S', 'wall'],
  ['X', 'twist'],
])('a head that enters %s dies of %s', (mark, cause) => {
  expect(selectPlayer(play(fromLevel(`o>${mark}.\n....`), '.')).cause).toBe(cause);
});

test("selectKind gives a piece's own traits over its kind's", () => {
  const game = fromLevel('o>X.\n....');
  const [spike] = selectPieces(game);
  expect(selectKind(game, spike)).toMatchObject({ label: 'Spike', glyph: '?', harmful: true });
  expect(selectKind(game, spike.kind)).toMatchObject({ label: 'Tile', harmful: false });
});

test('food is never served behind pieces that are solid by their own traits', () => {
  const { fromLevel } = withTwists([{ ...tiles, pieces: { tile: tiles.pieces.tile } }], {
    S: { kind: 'tile', traits: { solid: true } },
  });
  const game = fromLevel('o>..S....\n....S....\n....S....', { food: { count: 6 } });
  expect(selectFood(game).map(({ x }) => x < 4)).toEqual(Array(6).fill(true));
});

test('bad traits are refused, in the options and from a twist', () => {
  const piece = { x: 0, y: 0, kind: 'tile', traits: { solid: 'yes' } };
  expect(errorOf(() => create({ pieces: [piece] })).message).toMatch('pieces[0].traits.solid must');
  const careless = withTwists([{ ...tiles, onSetUp: (game) => game.addPiece(piece) }]);
  expect(errorOf(careless.create)).toMatchObject({
    code: 'invalid-twist',
    message: expect.stringContaining('traits.solid must'),
  });
});
