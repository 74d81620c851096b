import { expect, test } from 'vitest';
import { defineTwist, distance, selectFood, selectHead, selectPieces, selectSnake } from '../index';
import { withTwists } from '../testing/twists';

const { create, expectPlay, fromLevel, play } = withTwists(['locks'], { L: 'lock', K: 'key' });
const pieceOf = (game, kind) => selectPieces(game).find((piece) => piece.kind === kind);

test('a key turns its lock into food', () => {
  expectPlay(
    ['.', '..'],
    `
    ......  ......  ......
    o>K.L.  .o>.$.  ..oo>.
    ......  ......  ......
    `,
  );
});

test('a lock is solid', () => {
  const game = play(fromLevel('.....\no>L..\n....K'), '.');
  expect(selectSnake(game)).toMatchObject({ cause: 'wall', by: 'lock' });
});

test('listed locks and keys match in reading order', () => {
  expectPlay(
    '.',
    `
    K..L.  K..L.
    o>K..  .o>..
    ...L.  ...$.
    `,
  );
});

test('each food comes as a lock and a key, and no lock is near the head', () => {
  for (let seed = 0; seed < 40; seed++) {
    const game = create({ seed, cols: 9, rows: 9, food: { count: 2 } });
    const pieces = selectPieces(game);
    expect(selectFood(game)).toEqual([]);
    expect(pieces.map(({ kind, pair }) => `${kind} ${pair}`).sort()).toEqual([
      'key 1',
      'key 2',
      'lock 1',
      'lock 2',
    ]);
    for (const lock of pieces.filter(({ kind }) => kind === 'lock'))
      expect(distance(game.options, lock, selectHead(game))).toBeGreaterThan(2);
  }
});

test('a listed food is where its lock stands', () => {
  const game = create({ seed: 1, food: { at: [{ x: 12, y: 3 }] } });
  expect(pieceOf(game, 'lock')).toMatchObject({ x: 12, y: 3 });
});

test('a board with no fair cell for a lock gets plain food', () => {
  expect(selectFood(create({ seed: 1, cols: 4, rows: 3 }))).toHaveLength(1);
});

test('in a narrow maze, the key lies on the near side of its lock', () => {
  for (let seed = 0; seed < 10; seed++) {
    const options = { seed, food: { count: 1, at: [{ x: 4, y: 1 }] } };
    const game = fromLevel('#########\n>........\n#########', options);
    expect(pieceOf(game, 'lock')).toMatchObject({ x: 4, y: 1 });
    expect(pieceOf(game, 'key').x).toBeLessThan(4);
  }
});

test('ordered food is numbered as it is let out', () => {
  const at = [
    { x: 12, y: 3 },
    { x: 5, y: 7 },
  ];
  const snakes = [
    {
      cells: [
        { x: 4, y: 7 },
        { x: 3, y: 7 },
      ],
    },
  ];
  const game = play(create({ seed: 1, snakes, food: { at, count: 2, ordered: true } }), '.');
  expect(selectFood(game)).toMatchObject([{ number: 1 }]);
});

test.each(['lock', 'key'])('a wall on the %s brings a new pair', (kind) => {
  const crush = defineTwist({
    name: 'crush',
    version: 1,
    onTick: (game) => game.addWall(game.pieces({ kind })[0]),
  });
  const crushed = withTwists(['locks', crush]);
  const game = crushed.play(crushed.create({ seed: 1 }), '.');
  expect(selectPieces(game).map(({ serving }) => serving)).toEqual([2, 2]);
});
