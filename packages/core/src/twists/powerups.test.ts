import { expect, test } from 'vitest';
import { selectPieces, selectPlayer, selectTickMs, selectTwistEvents } from '../index';
import { withTwists } from '../testing/twists';

const legend = { S: 'shield', H: 'hourglass', X: 'scissors' };
const { expectPlay, fromLevel, play } = withTwists(['powerups'], legend);
const wait = (ticks: number) => '.'.repeat(ticks);
const MEALS = 'o>$$$\n.....\n.....';

test('every third meal brings one, for as many ticks as the board is wide and high', () => {
  const start = fromLevel(MEALS, { atWall: 'stop' });
  const counts = [2, 3, 10, 11].map((ticks) => selectPieces(play(start, wait(ticks))).length);
  expect(counts).toEqual([0, 1, 1, 0]);
});

test.each([
  [[], ['hourglass', 'scissors', 'shield']],
  [['peaceful'], ['hourglass', 'scissors']],
])('with %j the seed chooses among %j', (twists, expected) => {
  const kinds = Array.from(
    { length: 20 },
    (_, seed) => selectPieces(play(fromLevel(MEALS, { seed, twists }), '...'))[0].kind,
  );
  expect([...new Set(kinds)].sort()).toEqual(expected);
});

test('a shield takes one crash, and the snake glances off', () => {
  const game = expectPlay(
    ['..', '.', '.'],
    `o>S.  ..o>  ..ov  ...o
     ....  ....  ....  ...v`,
  );
  expect(selectPlayer(play(game, '.'))).toMatchObject({ alive: false, cause: 'wall' });
});

test('a turn that came too late still counts', () => {
  expectPlay(
    '...^.',
    `....  ...^
     o>S.  ...o
     ....  ....`,
  );
});

test('a shield saves only the snake that took it', () => {
  const game = play(fromLevel('o>S..<o\n.......'), '..');
  expect(selectTwistEvents(game)).toMatchObject([{ type: 'saved', player: 0 }]);
  expect([0, 1].map((player) => selectPlayer(game, player).alive)).toEqual([true, false]);
});

test('slow motion halves the speed for thirty ticks', () => {
  const start = fromLevel('o>H.\n....', { atWall: 'stop', speed: { tickMs: 100 } });
  const lengths = [0, 1, 30, 31].map((ticks) => selectTickMs(play(start, wait(ticks))));
  expect(lengths).toEqual([100, 200, 200, 100]);
});

test('scissors cut off half the body, and leave two cells at least', () => {
  expectPlay(
    ['.', '.', '.'],
    `ooooo>XXX  ....oo>XX  ......o>X  .......o>
     .........  .........  .........  .........`,
  );
});

test('one that a level lists stays until it is taken', () => {
  const game = play(fromLevel('S.o>\n....', { atWall: 'stop' }), wait(50));
  expect(selectPieces(game)).toEqual([{ x: 0, y: 0, kind: 'shield' }]);
});
