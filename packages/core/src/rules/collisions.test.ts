import { selectPlayers } from '../index';
import { expect, test } from 'vitest';
import { expectPlay, play } from '../testing/play';
import { selectHead, selectScore, selectSnake, selectWinner, type GameState } from '..';

const causesOf = (game: GameState) => selectPlayers(game).map((i) => selectSnake(game, i).cause);

test.each([
  [
    'where heads meet, the longer survives',
    [null, 'snake'],
    0,
    `
    oo>.<o  .oo>..
    ......  ......`,
  ],
  [
    'equals both die, and it is a draw',
    ['snake', 'snake'],
    null,
    `
    .o>.<o  ......
    ......  ......`,
  ],
  [
    'lengths are measured before a meal, which only a survivor gets',
    ['snake', 'snake'],
    null,
    `
    .o>$<o  ...$..
    ......  ......`,
  ],
  [
    'heads that swap places both die, whatever their lengths',
    ['snake', 'snake'],
    null,
    `
    ooo><.  ......
    ......  ......`,
  ],
  [
    'two snakes of one cell cannot pass through each other',
    ['snake', 'snake'],
    null,
    `
    ..><..  ......
    ......  ......`,
  ],
  [
    'of three, two equal longest take the short one with them',
    ['snake', 'snake', 'snake'],
    null,
    `
    o>.<o.  ......
    ..^...  ......`,
  ],
  [
    'a head that enters a body dies, and its snake leaves the board',
    [null, 'snake'],
    0,
    `
    oo>...  .oo>..
    .^....  ......`,
  ],
  [
    'a tail that stays for a meal is in the way',
    [null, 'snake'],
    0,
    `
    oo>$..  ooo>..
    ^.....  ......`,
  ],
  [
    'a body kills even on the tick that its owner dies',
    ['wall', 'snake'],
    null,
    `
    oo>#..  ...#..
    .^....  ......`,
  ],
])('%s', (_, causes, winner, pictures) => {
  const game = expectPlay('.', pictures);
  expect([game.status, causesOf(game), selectWinner(game)]).toEqual(['over', causes, winner]);
});

test("the cell that another snake's tail leaves is safe", () => {
  expectPlay(
    '.',
    `
    oo>.  ^oo>
    ^...  ....
  `,
  );
});

test('the tail of a snake that waits at a wall is not', () => {
  const game = expectPlay(
    '.',
    `
    oo>#  oo>#
    ^...  ....
  `,
    { atWall: 'stop' },
  );
  expect(causesOf(game)).toEqual([null, 'snake']);
});

test('the game goes on while two are alive, and the dead take no turns', () => {
  const game = expectPlay(
    '.',
    `
    .o>  ...
    >..  .>.
    >..  .>.
  `,
  );
  expect([game.status, selectHead(game, 0)]).toEqual(['playing', { x: 2, y: 0 }]);
  expect(play(game, '0v')).toBe(game);
});

test('the first to the goal wins, and two at once draw', () => {
  const race = expectPlay(
    '.',
    `
    >.$  .>$
    >$.  o>.
  `,
    { goal: 1 },
  );
  expect([race.status, selectWinner(race), selectScore(race, 1)]).toEqual(['over', 1, 1]);

  const tie = expectPlay(
    '.',
    `
    >$.  o>.
    >$.  o>.
  `,
    { goal: 1 },
  );
  expect([tie.status, selectWinner(tie)]).toEqual(['over', null]);
});
