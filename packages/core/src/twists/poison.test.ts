import { expect, test } from 'vitest';
import { createGame, selectEvents, selectFood, selectSnake, type GameOptions } from '..';
import { everyCell } from '../testing/cells';
import { firstVersion, play } from '../testing/play';

/** A corridor where version 1 has one place for poison: its far end, two cells ahead of the snake. */
function corridor(length: number, rules: GameOptions = {}) {
  const cols = length + 3;
  return firstVersion({
    cols,
    rows: 2,
    walls: everyCell(cols, 2).filter(({ y }) => y),
    snakes: [
      {
        cells: everyCell(length + 1, 1)
          .slice(1)
          .reverse(),
        direction: 'right',
      },
    ],
    twists: ['poison'],
    ...rules,
    food: { at: [{ x: 0, y: 0 }], ...rules.food },
  });
}

test('each food comes with a poisoned one, which goes when the food is eaten', () => {
  const game = createGame({ twists: ['poison'], food: { count: 2, at: [{ x: 5, y: 7 }] } });
  const [, , ...second] = selectFood(game);
  const later = selectFood(play(game, '.'));
  expect(later.map(({ kind }) => kind)).toEqual(['apple', 'poison', 'apple', 'poison']);
  expect(later.slice(0, 2)).toEqual(second);
});

test('it takes three cells off the tail, scores nothing and is not replaced', () => {
  const game = play(corridor(4), '..');
  expect(selectSnake(game)).toMatchObject({
    cells: [{ x: 6, y: 0 }],
    alive: true,
    score: 0,
    eaten: 0,
  });
  expect(selectEvents(game)).toEqual([
    { type: 'eat', player: 0, food: { x: 6, y: 0, kind: 'poison' } },
  ]);
  expect(selectFood(game)).toEqual([{ x: 0, y: 0, kind: 'apple' }]);
});

test('it kills a snake of three', () => {
  const game = play(corridor(3), '..');
  expect(selectSnake(game).cause).toBe('poison');
  expect(selectSnake(game).cells).toHaveLength(3);
});

test('with peaceful, it leaves the head', () => {
  const game = play(corridor(3, { twists: ['poison', 'peaceful'] }), '..');
  expect(selectSnake(game)).toMatchObject({ cells: [{ x: 5, y: 0 }], alive: true });
});

test('it has no number, and does not turn a twin round', () => {
  const game = play(corridor(5, { twists: ['poison', 'twin'], food: { ordered: true } }), '..');
  expect(selectSnake(game)).toMatchObject({ cells: [{ x: 7 }, { x: 6 }], alive: true });
});

test('it never appears within two steps of a head', () => {
  for (let seed = 0; seed < 100; seed++) {
    const game = createGame({ cols: 9, rows: 5, seed, twists: ['poison'] });
    const [head, poison] = [selectSnake(game).cells[0]!, selectFood(game)[1]!];
    expect(Math.max(Math.abs(head.x - poison.x), Math.abs(head.y - poison.y))).toBeGreaterThan(2);
  }
});
