import { expect, test } from 'vitest';
import {
  selectPlayers,
  createGame,
  formatLevel,
  selectHead,
  selectLength,
  selectSnake,
} from '../index';
import { selectWalls, type GameOptions } from '../index';
import { boardsOf, play } from '../testing/play';

const NO_FOOD = { food: { count: 0 } };

test('a snake is placed with length 3, heading right, left of the middle', () => {
  const game = createGame();
  expect([game.status, game.tick]).toEqual(['ready', 0]);
  const cells = [4, 3, 2].map((x) => ({ x, y: 7 }));
  expect(selectSnake(game)).toMatchObject({ cells, direction: 'right' });
});

test.each([2, 4, 6, 8])('%i snakes start the same way up as upside down', (snakes) => {
  for (const size of [{}, { cols: 30, rows: 30 }, { cols: 48, rows: 13 }]) {
    const board = formatLevel(createGame({ snakes, ...size, ...NO_FOOD }));
    const turned = [...board].reverse().map((mark) => ({ '<': '>', '>': '<' })[mark] ?? mark);
    expect(turned.join('')).toBe(board);
  }
});

test.each([2, 3, 4, 5, 6, 7, 8])('%i snakes all have the same room ahead', (snakes) => {
  const game = createGame({ snakes, ...NO_FOOD });
  const alive = (ticks: number) =>
    selectPlayers(game).filter((i) => selectSnake(play(game, '.'.repeat(ticks)), i).alive).length;
  expect([alive(12), alive(13)]).toEqual([snakes, 0]);
});

test('a placed snake keeps clear of a drawn one, and of the cell ahead of it', () => {
  const home = selectHead(createGame({ snakes: 2 }), 1);
  const drawn = { cells: [{ x: home.x + 1, y: home.y - 1 }], direction: 'down' as const };
  const game = play(createGame({ snakes: [drawn, {}] }), '.');
  expect(game.status).toBe('playing');
});

test('a snake longer than its room uncoils the rest', () => {
  const game = createGame({ snakes: [{ length: 40 }], wrap: true, cols: 50, ...NO_FOOD });
  expect(selectLength(game)).toBeLessThan(40);
  expect(selectLength(play(game, '.'.repeat(45)))).toBe(40);
});

test('a drawn snake heads away from its neck, which may lie across a wrapping edge', () => {
  const cells = [
    { x: 1, y: 0 },
    { x: 1, y: 2 },
  ];
  const options: GameOptions = { cols: 3, rows: 3, wrap: true, snakes: [{ cells }], ...NO_FOOD };
  expect([formatLevel(createGame(options))]).toEqual(boardsOf('.v. \n ... \n .o.'));
});

test('a wall listed twice is one wall', () => {
  const wall = { x: 0, y: 0 };
  expect(selectWalls(createGame({ walls: [wall, wall] }))).toEqual([wall]);
});
