import { expect, test } from 'vitest';
import { selectPlayers, selectPieces, selectPlayer, selectSnake, selectThings } from '../index';
import { everyCell, keyOf, stepFrom, WAYS } from '../testing/cells';
import { playRandomly } from '../testing/random-games';
import { withTwists } from '../testing/twists';

const { create, draw, engine, expectPlay, fromLevel, play } = withTwists(['hedges'], {
  h: 'hedge',
});

test('hedges stand beside the body, and go with it', () => {
  expectPlay(
    ['', '.', 'v.'],
    `......  .hh...  ..hh..  ...hh.
     .oo>..  hoo>..  .hoo>.  ..hooh
     ......  .hh...  ..hh..  ...hv.`,
  );
});

test("a snake can't run along itself", () => {
  const game = play(fromLevel('ooo>.\n.....'), 'v.<.');
  expect(selectPlayer(game)).toMatchObject({ alive: false, cause: 'wall', by: 'hedge' });
});

test('it can pass with a cell between', () => {
  expect(selectPlayer(play(fromLevel('ooooo>\n......\n......'), 'v..<...')).alive).toBe(true);
});

test('a hedge only stops a snake where walls do', () => {
  const game = play(fromLevel('ooo>.\n.....', { atWall: 'stop' }), 'v.<..');
  expect(selectPlayer(game).alive).toBe(true);
});

test('but one that is hedged in permanently is out', () => {
  const game = play(fromLevel('ooo>\n....', { atWall: 'stop' }), 'v..');
  expect(selectPlayer(game)).toMatchObject({ alive: false, by: 'hedge' });
});

test('one that a level lists stays', () => {
  expect(draw(play(fromLevel('o>....\n.h....'), '....'))).toBe('...ho>\n.h..h.');
});

test('a tail that becomes the head is free to go, and takes an open side', () => {
  expectPlay(
    '.',
    `oo>$.  voooh
     .....  .hhh.`,
    { twists: ['twin'] },
  );
});

test('beside hollow cells they can be crossed too', () => {
  const game = play(
    fromLevel('.........\n.........\noooooooo>\n.........\n.........', { twists: ['weave'] }),
    '',
  );
  const layers = selectPieces(game)
    .filter(({ y }) => y === 1)
    .map(({ layer }) => layer);
  expect(layers).toEqual([-2, -1, -2, -1, -2, -1, -2, -1]);
});

test.each([
  { snakes: 3, lives: 5, wrap: true },
  { twists: ['twin', 'portal'], lives: 5 },
  { twists: ['drift', 'poison', 'bonus'], food: { count: 4 }, lives: 5 },
  { twists: ['peaceful', 'magnet'], food: { count: 4 }, snakes: 2 },
])('with %j they are just the free cells beside a body', (options) => {
  const check = (game) => {
    const beside = selectPlayers(game)
      .flatMap((player) => selectSnake(game, player).cells.slice(1))
      .flatMap((cell) => WAYS.map((way) => keyOf(stepFrom(game.options, cell, way))));
    const expected = everyCell(11, 9).filter(
      (cell) =>
        beside.includes(keyOf(cell)) &&
        selectThings(game, cell).every(({ type }) => type === 'piece'),
    );
    expect(selectPieces(game).map(keyOf).sort()).toEqual(expected.map(keyOf).sort());
  };
  for (let seed = 0; seed < 4; seed++)
    playRandomly(create({ ...options, cols: 11, rows: 9, seed }), seed, 60, check, engine);
});
