import { expect, test } from 'vitest';
import { selectPieces, selectSnake } from '../index';
import { withTwists } from '../testing/twists';

const { expectPlay, fromLevel, play } = withTwists(['statues'], {
  S: { kind: 'statue', cracks: 0 },
  s: { kind: 'statue', cracks: 1 },
  ':': { kind: 'statue', cracks: 2 },
});

test('a meal leaves a stone copy of the body', () => {
  expectPlay(
    'v.>....',
    `
    o>......  .S......
    ..$.....  .SSoo>..
    ........  ........
    `,
  );
});

test('stones crack at the next two meals, and go at the third', () => {
  expectPlay(
    ['.', '.', '.'],
    `
    o>$$$  oo>$$  ooo>$  oooo>
    .....  .....  .....  .....
    S....  s....  :....  .....
    `,
  );
});

test('a stone is solid', () => {
  const game = play(fromLevel('o>S\n...\n...'), '.');
  expect(selectSnake(game)).toMatchObject({ cause: 'wall', by: 'statue' });
});

test('stones that hide the only meal crumble', () => {
  expectPlay(
    ['.', '.'],
    `
    o>$..S$  oo>..s$  .oo>..$
    .....SS  .....ss  .......
    .......  .......  .......
    `,
  );
});

test('a peaceful snake that is boxed in by stones breaks out', () => {
  const game = play(fromLevel('.S.\nS>S\n.S.', { twists: ['peaceful'] }), '..');
  expect(selectSnake(game).cells).toEqual([{ x: 2, y: 1 }]);
});

test('stones lie in the layer of the body that they copy', () => {
  const game = play(fromLevel('o>$.\n....\n....', { twists: ['layers'] }), '.');
  expect(selectPieces(game).map(({ layer }) => layer)).toEqual([0, 0, 0]);
});
