import { expect, test } from 'vitest';
import { selectFood } from '../index';
import { withTwists } from '../testing/twists';

const { expectPlay, fromLevel, play } = withTwists(['magnet']);
const still = { atWall: 'stop' } as const;

test('food takes a step every third tick, along the longer way first', () => {
  expectPlay(
    ['..', '.', '...', '...'],
    `...o>  ...o>  ...o>  ...o>  ...o>
     .....  .....  .....  .....  ...$.
     .....  .....  ..$..  ...$.  .....
     ..$..  ..$..  .....  .....  .....`,
    still,
  );
});

test('it goes round what is in its way, and stops beside the head', () => {
  expectPlay(
    ['...', '......', '......'],
    `...o>  ...o>  ...o>  ...o>
     .....  ..$..  ....$  ....$
     ..$#.  ...#.  ...#.  ...#.`,
    still,
  );
});

test('it makes for the nearest head', () => {
  expectPlay(
    '...',
    `<o....o>  <o....o>
     ..$..$..  .$....$.`,
    still,
  );
});

test('it takes the short way round a board that wraps', () => {
  expectPlay(
    '...',
    `#<o.....  #<o.....
     .......$  $.......`,
    { ...still, wrap: true },
  );
});

test('food that would kill lies still', () => {
  const start = fromLevel('........o>\n$.........\n$.........', {
    ...still,
    food: { ordered: true },
  });
  expect(selectFood(play(start, '......'))).toMatchObject([
    { x: 2, y: 1, number: 1 },
    { x: 0, y: 2, number: 2 },
  ]);
});
