import { expect, test } from 'vitest';
import {
  selectFood,
  selectPieces,
  selectPlayer,
  selectTwistEvents,
  selectWalls,
  selectWinner,
} from '../index';
import { withTwists } from '../testing/twists';

const { create, expectPlay, fromLevel, play } = withTwists(['shrink'], { '!': 'closing' });
const still = { atWall: 'stop' } as const;
const wait = (ticks: number) => '.'.repeat(ticks);

test('the sides close clockwise, each after a warning, down to half a small board', () => {
  expectPlay(
    [wait(23), '.', wait(15), '.', wait(24), wait(16), wait(200)],
    `......  ......  !!!!!!  !!!!!!  ######  ######  ######  ######
     ......  ......  ......  ......  ......  .....!  .....#  #...##
     .o>#..  .o>#..  .o>#..  .o>#..  .o>#..  .o>#.!  .o>#.#  #o>###
     ......  ......  ......  ......  ......  .....!  .....#  ######`,
    still,
  );
});

test('the warning says which side, and when', () => {
  const game = play(fromLevel('....\n.o>#\n....', still), wait(24));
  expect(selectTwistEvents(game)).toMatchObject([{ type: 'closing', side: 'up' }]);
  expect(selectPieces(game)[0]).toMatchObject({ heading: 'down', expires: 40 });
});

test('a head that is caught dies', () => {
  const start = fromLevel('..o>\n....\n....', still);
  expect(selectPlayer(play(start, wait(39))).alive).toBe(true);
  expect(selectPlayer(play(start, wait(40)))).toMatchObject({ cause: 'wall', by: 'shrink' });
});

test('a body is cut where it is caught', () => {
  expectPlay(
    wait(40),
    `..oo  ####
     ...o  ...o
     ...v  ...v`,
    still,
  );
});

test('a meal that is caught is served again', () => {
  const start = fromLevel('$...\n....\n..o>', { ...still, food: { count: 1, everyTicks: null } });
  expect(selectFood(play(start, wait(40))).map(({ y }) => y > 0)).toEqual([true]);
});

test('what is cut off is filled in', () => {
  expectPlay(
    wait(40),
    `.....  #####
     $#...  ##...
     .#.o>  ##.o>`,
    still,
  );
});

test('the walls wait for a snake that is spared', () => {
  expectPlay(
    [wait(40), 'v....'],
    `..o>  !!o>  ####
     ....  ....  ...o
     ....  ....  ...v`,
    { twists: ['peaceful'] },
  );
});

test('a lone snake is left six cells each way', () => {
  const cells = [{ x: 8, y: 7 }];
  const game = play(create({ ...still, snakes: [{ cells }], walls: [{ x: 9, y: 7 }] }), wait(1200));
  expect(17 * 15 - selectWalls(game).length).toBe(6 * 6 - 1);
});

test('among several, they force an ending', () => {
  const game = play(fromLevel('.....\n.>#..\n.>#..\n.....', still), wait(400));
  expect([game.status, game.tick, selectWinner(game)]).toEqual(['over', 200, 1]);
});
