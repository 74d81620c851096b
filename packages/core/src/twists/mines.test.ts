import { expect, test } from 'vitest';
import { distance, selectHead, selectPieces, selectSnake, selectTwistEvents } from '../index';
import { withTwists } from '../testing/twists';

const { expectPlay, fromLevel, play } = withTwists(['mines'], { M: 'mine', x: 'blast' });
const FIELD = '.......\no>.M...\n.......\n.......';

test('a head that goes straight through is out before the blast', () => {
  const game = expectPlay(
    ['.', '..', '.'],
    `
    .......  ..xxx..  ..xxx..  .......
    o>.M...  .o>Mx..  ..xo>..  ....o>.
    .......  ..xxx..  ..xxx..  .......
    `,
  );
  expect(selectSnake(game).alive).toBe(true);
  expect(selectTwistEvents(game)).toMatchObject([{ type: 'blast', x: 3, y: 1 }]);
});

test('the blast kills a head that is still there after three ticks', () => {
  const game = play(fromLevel(FIELD), '...');
  expect(selectSnake(game).alive).toBe(true);
  expect(selectSnake(play(game, 'v.'))).toMatchObject({ cause: 'twist', by: 'mine' });
});

test('peaceful spares that head', () => {
  expect(selectSnake(play(fromLevel(FIELD, { twists: ['peaceful'] }), '...v.')).alive).toBe(true);
});

test('a head that was the tail a moment ago gets the whole fuse', () => {
  const game = play(fromLevel('........\no>.M.$..\n........', { twists: ['twin'] }), '....');
  expect(selectSnake(game).alive).toBe(true);
  expect(selectPieces(game)).toContainEqual({ x: 3, y: 1, kind: 'mine', expires: 7 });
});

test('each meal plants a mine, whose square is more than two steps from the head', () => {
  const level = ['o>$.......', ...Array(9).fill('..........')].join('\n');
  for (let seed = 0; seed < 30; seed++) {
    const game = play(fromLevel(level, { seed }), '.');
    expect(selectPieces(game)).toHaveLength(1);
    expect(distance(game.options, selectPieces(game)[0], selectHead(game))).toBeGreaterThan(3);
  }
});
