import { expect, test } from 'vitest';
import { createGame, selectEvents, selectSnake } from '..';
import { createAutopilot, createPathfinder, createRival } from '.';
import { level, play } from './testing/play';

const BOTS = {
  easy: createRival('easy'),
  normal: createRival('normal'),
  hard: createRival('hard'),
  pathfinder: createPathfinder(),
};

/** Plays until the game ends, or nobody has eaten for so many ticks. */
function playOut(game, bot, patience = 400) {
  let lastMeal = 0;
  return play(game, Array(game.snakes.length).fill(bot), (now) => {
    if (selectEvents(now).some(({ type }) => type === 'eat')) lastMeal = now.tick;
    return now.tick - lastMeal > patience;
  });
}

test('two hard rivals that would circle for ever finish their game', () => {
  const game = createGame({ cols: 11, rows: 9, snakes: 2, seed: 8 });
  expect(playOut(game, BOTS.hard).status).toBe('over');
});

test.each(Object.keys(BOTS))('of two %s bots with a food between them, one gives way', (name) => {
  const snakes = [
    [4, 3, 2],
    [6, 7, 8],
  ].map((xs) => ({ cells: xs.map((x) => ({ x, y: 3 })) }));
  const food = { at: [{ x: 5, y: 3 }] };
  const game = createGame({ cols: 11, rows: 7, snakes, food, twists: ['peaceful'], goal: 1 });
  expect(playOut(game, BOTS[name], 150).status).toBe('over');
});

test.each(Object.keys(BOTS))('two %s bots get past each other in a narrow maze', (name) => {
  const maze = { algorithm: 'backtracker' } as const;
  const game = createGame({
    cols: 11,
    rows: 9,
    snakes: 2,
    seed: 2,
    maze,
    twists: ['peaceful'],
    goal: 5,
  });
  expect(playOut(game, BOTS[name]).status).toBe('over');
});

test('an easy rival gets round a wall in the end', () => {
  const game = level(
    `
    .........
    ..####...
    .....#...
    oo>..#.$.
    .....#...
    ..####...
    .........`,
    { goal: 1 },
  );
  expect(playOut(game, BOTS.easy, 100).status).toBe('won');
});

test.each([
  ['a normal rival', BOTS.normal],
  ['a hard rival', BOTS.hard],
  ['the autopilot', createAutopilot()],
])('%s takes a food in a dead end, rather than circle for ever', (_, bot) => {
  let game = level('.....###\nooo>..$#\n.....###');
  for (let round = 0; round < 2; round++) game = play(game, [bot]);
  expect([game.status, selectSnake(game).eaten]).toEqual(['over', 1]);
});

test('a snake that is boxed in does not lean on a wall for ever', () => {
  const cells = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
    [0, 2],
    [0, 3],
  ].map(([x, y]) => ({ x, y }));
  const game = createGame({ cols: 6, rows: 6, atWall: 'stop', snakes: [{ cells }] });
  expect(selectSnake(playOut(game, BOTS.hard)).cause).toBe('self');
});
