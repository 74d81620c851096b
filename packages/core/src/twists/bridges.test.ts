import { expect, test } from 'vitest';
import { selectPieces, selectSnake } from '../index';
import { withTwists } from '../testing/twists';

const { expectPlay, fromLevel, play } = withTwists(['bridges'], { B: 'bridge' });

test('the head leaps a bridge, so its path can cross there', () => {
  const game = play(fromLevel('.........\noooooo>B.\n.........'), '.^.<.v.');
  expect(selectSnake(game).alive).toBe(true);
  expect(selectSnake(game).cells).toEqual([
    { x: 7, y: 2 },
    { x: 7, y: 0 },
    { x: 8, y: 0 },
    { x: 8, y: 1 },
    { x: 6, y: 1 },
    { x: 5, y: 1 },
    { x: 4, y: 1 },
  ]);
});

test('it leaps a row of them at once, and eats where it lands', () => {
  expectPlay(
    '..',
    `
    o>BB$.  .oBBo>
    ......  ......
    ......  ......
    `,
  );
});

test('it meets whatever lies beyond', () => {
  expect(selectSnake(play(fromLevel('o>B#\n....\n....'), '.')).cause).toBe('wall');
});

test('where walls only stop, a corridor that ends in a bridge and a wall ends the game', () => {
  expect(play(fromLevel('#####\n.o>B#\n#####', { atWall: 'stop' }), '.').status).toBe('over');
});

test('with nowhere to land, a bridge is plain floor', () => {
  expect(selectSnake(play(fromLevel('o>B\n...\n...'), '.')).cells[0]).toEqual({ x: 2, y: 0 });
});

test('a leap onto a portal goes through it', () => {
  const game = play(fromLevel('o>B$.\n.....\n.....', { seed: 1, twists: ['portal'] }), '.');
  expect(selectSnake(game).eaten).toBe(1);
  expect(selectSnake(game).cells[0]).not.toEqual({ x: 3, y: 0 });
});

test('every other meal adds one', () => {
  const level = ['o>$$$$....', ...Array(9).fill('..........')].join('\n');
  const games = ['.', '..', '...', '....'].map((script) =>
    play(fromLevel(level, { seed: 1 }), script),
  );
  expect(games.map((game) => selectPieces(game).length)).toEqual([0, 1, 1, 2]);
});
