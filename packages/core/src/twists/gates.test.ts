import { expect, test } from 'vitest';
import { distance, selectHead, selectPieces, selectSnake } from '../index';
import { withTwists } from '../testing/twists';

const { create, expectPlay, fromLevel, play } = withTwists(['gates'], { G: 'gate' });

test('going through swaps the lane, from either side', () => {
  expectPlay(
    ['...', '^.<...'],
    `
    o>G...  ..G...  ..G...
    ..G...  ..Go>.  .<o...
    ......  ......  ......
    `,
  );
});

test('a head that goes along a gate stays in its lane', () => {
  expectPlay(
    '..',
    `
    .o.  ...
    .v.  ...
    .G.  .o.
    .G.  .v.
    `,
  );
});

test('what lies in the other lane is what the head meets', () => {
  const game = play(
    fromLevel('...>G.\n....G.\n......', {
      snakes: [
        { cells: [{ x: 3, y: 0 }] },
        {
          cells: [
            { x: 4, y: 2 },
            { x: 5, y: 2 },
          ],
          direction: 'up',
        },
      ],
    }),
    '.',
  );
  expect(selectSnake(game).cause).toBe('snake');
});

test('a lone listed gate takes the cell beside it', () => {
  expect(selectPieces(fromLevel('o>.G.\n.....\n.....'))).toMatchObject([
    { x: 3, y: 0 },
    { x: 3, y: 1 },
  ]);
});

test('every other meal adds a gate, away from the head', () => {
  const level = ['o>$$$$....', ...Array(9).fill('..........')].join('\n');
  for (let seed = 0; seed < 20; seed++) {
    const games = ['.', '..', '...', '....'].map((script) =>
      play(fromLevel(level, { seed }), script),
    );
    expect(games.map((game) => selectPieces(game).length)).toEqual([0, 2, 2, 4]);
    for (const gate of selectPieces(games[1]))
      expect(distance(games[1].options, gate, selectHead(games[1]))).toBeGreaterThan(2);
  }
});

test('an exit off the board is refused', () => {
  const pieces = [{ x: 1, y: 1, kind: 'gate', exits: { up: { x: 99, y: 0 } } }];
  expect(() => create({ pieces })).toThrow('pieces[0].exits.up.x');
});
