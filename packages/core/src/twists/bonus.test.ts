import { expect, test } from 'vitest';
import { selectFood, selectLength, selectScore, selectSnake, type GameState } from '..';
import { fromLevel, play } from '../testing/play';

// After five meals, the bonus has only the cell below the head to go to. It lasts 6 + 2 ticks.
const start = fromLevel('>$$$$$\n#####.', {
  twists: ['bonus'],
  atWall: 'stop',
  food: { points: 2 },
});
const bonusesOf = (game: GameState) => selectFood(game).filter(({ kind }) => kind === 'bonus');
const waited = (ticks: number) => play(start, '.'.repeat(5 + ticks));

test('a bonus appears after the fifth food, for cols + rows ticks', () => {
  expect(bonusesOf(waited(-1))).toEqual([]);
  expect(bonusesOf(waited(0))).toEqual([{ x: 5, y: 1, kind: 'bonus', expires: 13 }]);
  expect(bonusesOf(waited(7))).toHaveLength(1);
  expect(bonusesOf(waited(8))).toEqual([]);
});

test('it is worth more the sooner it is eaten', () => {
  const worth = [0, 1, 4, 7, 8].map((ticks) => selectScore(play(waited(ticks), 'v.')) - 10);
  expect(worth).toEqual([20, 18, 10, 4, 0]);
});

test('it adds no length, and does not count as a food', () => {
  const game = play(waited(0), 'v.');
  expect([selectLength(game), selectSnake(game).eaten, selectFood(game)]).toEqual([6, 5, []]);
});
