import { expect, test } from 'vitest';
import { selectLength, selectPlayer, selectTwistData, selectTwistEvents } from '../index';
import { errorOf } from '../testing/errors';
import { withTwists } from '../testing/twists';
import { hunger } from './hunger';

const { create, expectPlay, fromLevel, play } = withTwists(['hunger']);
const still = { atWall: 'stop' } as const;
const wait = (ticks: number) => '.'.repeat(ticks);
const LEVEL = '...oo>\n.....$';

test('a snake shortens after a while, a cell every six ticks, and starves at one cell', () => {
  const game = expectPlay(
    [wait(19), '.', wait(6), wait(5)],
    `...oo>  ...oo>  ....o>  .....>  .....>
     ......  ......  ......  ......  ......`,
    still,
  );
  expect(selectPlayer(game).alive).toBe(true);
  expect(selectPlayer(play(game, '.'))).toMatchObject({ cause: 'twist', by: 'hunger' });
});

test('it is warned twelve ticks ahead', () => {
  const game = play(fromLevel(LEVEL, still), wait(8));
  expect(selectTwistEvents(game)).toMatchObject([{ type: 'hungry', player: 0 }]);
  expect(selectTwistData(game, hunger)).toEqual({ full: 20, left: [12] });
});

test('a meal on the last tick starts the wait again', () => {
  const fed = play(fromLevel(LEVEL, still), `${wait(19)}v.`);
  expect(selectLength(play(fed, wait(19)))).toBe(4);
  expect(selectLength(play(fed, wait(20)))).toBe(3);
});

test('each snake has its own hunger', () => {
  const game = play(fromLevel('...oo>\n......\n...oo>\n.....$', still), `${wait(9)}1v${wait(13)}`);
  expect([selectLength(game, 0), selectLength(game, 1)]).toEqual([2, 4]);
});

test('a new life begins fed', () => {
  const game = play(fromLevel(LEVEL, { ...still, lives: 2 }), wait(32));
  expect(selectTwistData(game, hunger)?.left).toEqual([20]);
});

test('a meal lasts longer in a maze', () => {
  const lasts = (options) => selectTwistData(create(options), hunger)?.full;
  expect([lasts({}), lasts({ maze: { algorithm: 'backtracker' } })]).toEqual([44, 140]);
});

test('in a peaceful game it stays at one cell', () => {
  const game = play(fromLevel(LEVEL, { twists: ['peaceful'] }), wait(60));
  expect(selectPlayer(game)).toMatchObject({ alive: true, length: 1 });
});

test('it is refused with a trail', () => {
  expect(errorOf(() => create({ twists: ['trail'] })).reason).toBe('twists-clash');
});
