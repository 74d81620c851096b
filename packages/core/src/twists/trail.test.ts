import { expect, test } from 'vitest';
import { selectFood, selectPlayer, selectWinner } from '../index';
import { withTwists } from '../testing/twists';

const { expectPlay, fromLevel, play } = withTwists(['trail']);

test('the tail never moves, with or without a meal', () => {
  expectPlay(
    ['..', 'v.<..'],
    `o>.$.  ooo>.  oooo.
     .....  .....  .<oo.`,
  );
});

test('so it never makes way', () => {
  expect(selectPlayer(play(fromLevel('o>.\n...'), 'v.<.^.')).cause).toBe('self');
});

test('a lone snake wins by filling the board', () => {
  expect(play(fromLevel('o>.\n...'), '.v.<..').status).toBe('won');
});

test('the last snake moving wins, even where walls only stop the other', () => {
  const game = play(fromLevel('o>.#...\n####...\no>.....', { atWall: 'stop' }), '..');
  expect(selectWinner(game)).toBe(1);
  expect(selectPlayer(game, 0)).toMatchObject({ cause: 'twist', by: 'trail' });
});

test('a meal that the trail has shut off comes out', () => {
  const game = play(fromLevel('$.o...\n..v...\n......\n......'), '..>..');
  expect(selectFood(game)).toHaveLength(1);
  expect(selectFood(game)[0].x).toBeGreaterThan(2);
});

test('one that can still be reached stays', () => {
  expectPlay(
    '.>...',
    `$.o...  $.o...
     ..v...  ..o...
     ......  ..ooo>
     ......  ......`,
  );
});
