import { expect, test } from 'vitest';
import { selectPieces, selectSnake } from '../index';
import { withTwists } from '../testing/twists';

const { expectPlay, fromLevel, play } = withTwists(['arrows'], {
  U: { kind: 'arrow', heading: 'up' },
  R: { kind: 'arrow', heading: 'right' },
  D: { kind: 'arrow', heading: 'down' },
  L: { kind: 'arrow', heading: 'left' },
  A: 'arrow',
});

test('each turn leaves an arrow', () => {
  expectPlay(
    '.v..>..',
    `
    o>...  ..D..
    .....  .....
    .....  ..Ro>
    `,
  );
});

test('an arrow forces its way once, whatever is pressed, and leaves none', () => {
  expectPlay(
    ['.', '>.', '.'],
    `
    o>D..  .ov..  ..o..  .....
    .....  .....  ..v..  ..o..
    .....  .....  .....  ..v..
    `,
  );
});

test('entering against it kills', () => {
  const game = play(fromLevel('o>L\n...\n...'), '.');
  expect(selectSnake(game)).toMatchObject({ cause: 'twist', by: 'arrows' });
});

test('a turn into a wall that stops the snake leaves none', () => {
  expect(selectPieces(play(fromLevel('o>.\n...\n...', { atWall: 'stop' }), '^.>.'))).toEqual([]);
});

test('swapping head and tail is no turn', () => {
  const game = play(fromLevel('.....\n..o>$\n.....', { twists: ['twin'] }), '..');
  expect(selectPieces(game)).toEqual([]);
});

test('a listed arrow without a heading points to open floor', () => {
  expect(selectPieces(fromLevel('A.A\n...\no>.')).map(({ heading }) => heading)).toEqual([
    'right',
    'down',
  ]);
});

test('where nothing kills, a snake that is stopped by an arrow wears it away', () => {
  expectPlay(
    ['.', '.'],
    `o>L.  o>..  .o>.
     ....  ....  ....`,
    { twists: ['peaceful'] },
  );
});
