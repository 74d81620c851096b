import { expect, test } from 'vitest';
import { expectPlay } from '../testing/play';
import { selectEvents, selectHead, selectSnake, selectWinner } from '..';

test('a snake grows from the tick of its meal', () => {
  const game = expectPlay(
    ['.', '.', '.'],
    `
    o>$...  oo>...  ooo>..  .ooo>.
    ......  ......  ......  ......
  `,
    { food: { growth: 2, points: 5 } },
  );
  expect(selectSnake(game)).toMatchObject({ score: 5, eaten: 1, alive: true, cause: null });
  expect(selectHead(game)).toEqual({ x: 4, y: 0 });
});

test('a length beyond the cells uncoils from the last one', () => {
  expectPlay(
    ['..', '.'],
    `
    >...  oo>.  .oo>
    ....  ....  ....
  `,
    { snakes: [{ cells: [{ x: 0, y: 0 }], length: 3 }] },
  );
});

test('the cell that the tail leaves is safe', () => {
  expectPlay(
    '^.',
    `
    oo.  o^.
    o>.  oo.
  `,
  );
});

test('the tail is not safe while growth is owed', () => {
  const game = expectPlay(
    ['.', '^.'],
    `
    oo.  oo.  oo.
    >$.  o>.  o^.
  `,
    { food: { growth: 2 } },
  );
  expect(selectSnake(game).cause).toBe('self');
});

test.each([
  [
    'an edge',
    'wall',
    `
    .oo>  .oo>
    ....  ....`,
  ],
  [
    'a wall',
    'wall',
    `
    oo>#  oo>#
    ....  ....`,
  ],
  [
    'its body',
    'self',
    `
    ooo.  ooo.
    .^o.  .^o.`,
  ],
])('a snake that runs into %s stays where it was', (_, cause, pictures) => {
  const game = expectPlay('.', pictures);
  expect([game.status, selectWinner(game)]).toEqual(['over', null]);
  expect(selectSnake(game)).toMatchObject({ alive: false, cause });
  expect(selectEvents(game)).toEqual([{ type: 'die', player: 0, cause }]);
});

test('with wrap, each edge leads to the opposite one', () => {
  expectPlay(
    ['.', '^.', '<.', 'v.'],
    `
    .o>  >.o  o..  ...  ..v
    ...  ...  ...  ...  ...
    ...  ...  ^..  o.<  ..o
  `,
    { wrap: true },
  );
});

test('a snake that waits at a wall keeps its length and its growth', () => {
  expectPlay(
    ['....', 'v.'],
    `
    o>$#  oo>#  ooo#
    ....  ....  ..v.
  `,
    { atWall: 'stop', food: { growth: 2 } },
  );
});

test('reaching the goal wins', () => {
  const game = expectPlay(
    '...',
    `
    >$$.  oo>.
    ....  ....
  `,
    { goal: 2 },
  );
  expect([game.status, game.tick, selectWinner(game)]).toEqual(['won', 2, 0]);
  expect(selectEvents(game).map(({ type }) => type)).toEqual(['eat', 'win']);
});

test('filling the board wins, with no search for a cell that is not there', () => {
  const game = expectPlay(
    ['v.', '<.'],
    `
    o>#  oo#  oo#
    .$#  $v#  <o#
  `,
    { food: { everyTicks: null } },
  );
  expect(game.status).toBe('won');
});
