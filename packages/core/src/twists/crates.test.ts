import { expect, test } from 'vitest';
import {
  distance,
  selectFood,
  selectHead,
  selectPieces,
  selectSnake,
  selectTwistEvents,
} from '../index';
import { withTwists } from '../testing/twists';

const { create, expectPlay, fromLevel, play } = withTwists(['crates'], { C: 'crate', T: 'target' });
const kindsOf = (game) =>
  selectPieces(game)
    .map(({ kind }) => kind)
    .sort();
const cratesOf = (game) => selectPieces(game).filter(({ kind }) => kind === 'crate');
const isStuck = (game) => selectTwistEvents(game).some(({ type }) => type === 'stuck');

test('a crate that is pushed onto a target makes the food', () => {
  expectPlay(
    ['.', '.', '.'],
    `
    ......  ......  ......  ......
    o>C.T.  .o>CT.  ..o>$.  ..oo>.
    ......  ......  ......  ......
    `,
  );
});

test("a crate that can't move is a wall", () => {
  const game = play(fromLevel('..T.\no>C#\n....'), '.');
  expect(selectSnake(game)).toMatchObject({ cause: 'wall', by: 'crate' });
});

test('against a wall that has no target, it comes back elsewhere', () => {
  const game = play(
    fromLevel('........\n.T......\n....o>C.\n........\n........', { seed: 1 }),
    '.',
  );
  expect(isStuck(game)).toBe(true);
  expect(distance(game.options, cratesOf(game)[0], selectHead(game))).toBeGreaterThan(2);
});

test('against a wall that has one, it stays', () => {
  expectPlay(
    '.',
    `
    ...T  ...T
    o>C.  .o>C
    ....  ....
    `,
  );
});

test('in a doorway that no snake can get behind, it is stuck', () => {
  const level = `
    .......##
    .T.....##
    ....o>C..
    .......#.
    .......#.`;
  expect(isStuck(play(fromLevel(level), '.'))).toBe(true);
});

test('each food comes as a crate and a target, also where no 3×3 is open', () => {
  const corridor = fromLevel('o>........\n..........\n##########', {
    seed: 1,
    food: { count: 1, at: [{ x: 8, y: 0 }] },
  });
  expect(kindsOf(corridor)).toEqual(['crate', 'target']);
  for (let seed = 0; seed < 20; seed++) {
    const game = create({ seed });
    expect([kindsOf(game), selectFood(game)]).toEqual([['crate', 'target'], []]);
    expect(isStuck(play(game, '.'))).toBe(false);
  }
});

test('a board with no fair cell for a crate gets plain food', () => {
  expect(selectFood(create({ seed: 1, cols: 4, rows: 3 }))).toHaveLength(1);
});
