import { expect, test } from 'vitest';
import { selectLength, selectPlayer, selectSnake } from '../index';
import { withTwists } from '../testing/twists';

const { expectPlay, fromLevel, play } = withTwists(['weave']);

test('the head crosses the body on one colour', () => {
  const game = expectPlay(
    ['v.<.^.', '.'],
    `.......  .......  .......
     .......  .......  .....^.
     oooooo>  ...oo^o  ....ooo
     .......  .....oo  .....oo`,
  );
  expect(selectPlayer(game).alive).toBe(true);
});

test('and dies on the other', () => {
  const game = play(fromLevel('......\n......\n.oooo>\n......'), 'v.<.^.');
  expect(selectPlayer(game)).toMatchObject({ alive: false, cause: 'self' });
});

test('hollow cells are in a layer of their own, from the start', () => {
  expect(selectSnake(fromLevel('ooo>.\n.....'))).toMatchObject({
    layer: -2,
    layers: [-1, -2, -1, -2],
  });
});

test('a meal adds two cells', () => {
  expect(selectLength(play(fromLevel('oo>$....\n........'), '....'))).toBe(5);
});

test.each([
  ['hollow', '...v...\n.......\nooooo>.\n.......', true],
  ['solid', '....v..\n.......\nooooo>.\n.......', false],
])("a rival's %s cell is the same to all", (_, level, survives) => {
  const game = play(fromLevel(level, { wrap: true }), '..');
  expect(selectPlayer(game, 0).alive).toBe(survives);
});

test('with layers, hollow cells stay hollow after a switch', () => {
  const game = play(fromLevel('oo>$...\n.......', { twists: ['layers'] }), '...');
  expect(selectSnake(game)).toMatchObject({ layer: 1, layers: [-1, 1, -1, 0, -1] });
});
