import { expect, test } from 'vitest';
import { createGame, formatLevel, reduce, selectEvents, selectSnake } from '../../index';
import { createAutopilot } from '../index';
import { play, turn } from '../testing/play';

function sizes(from, to) {
  const sides = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  return sides.flatMap((cols) => sides.map((rows) => ({ cols, rows })));
}

function expectWin(options) {
  const end = play(createGame(options), [createAutopilot()]);
  expect(end.status, JSON.stringify(options)).toBe('won');
  return end;
}

/** Plays every game there is on a board, by putting each new food on every free cell in turn. */
function expectEveryGameWon(options, meals = Infinity) {
  const { cols, rows } = createGame(options).options;
  const cells = Array.from({ length: cols * rows }, (_, i) => ({
    x: i % cols,
    y: Math.floor(i / cols),
  }));
  const bot = createAutopilot();
  const starts = cells.map((cell) => createGame({ ...options, food: { at: [cell] } }));
  const positions = new Map(starts.map((game) => [formatLevel(game), game]));

  for (let game of positions.values()) {
    const lastTick = game.tick + cols * rows * 4;
    let turned;
    do {
      turned = turn(game, bot);
      game = reduce(turned, { type: 'tick' });
    } while (!selectEvents(game).length && game.tick < lastTick);
    if (game.status === 'over' || !selectEvents(game).length) expect.fail(formatLevel(game));
    if (game.status === 'won' || selectSnake(game).eaten === meals) continue;

    for (const cell of cells) {
      const rules = { ...turned.options, food: { ...turned.options.food, at: [cell] } };
      const next = reduce({ ...turned, listedCellsUsed: 0, options: rules }, { type: 'tick' });
      const key = JSON.stringify([next.grid, next.snakes[0].head]);
      if (!positions.has(key)) positions.set(key, next);
    }
  }
  expect(positions.size).toBeGreaterThan(cols * rows - 3);
}

test.each(sizes(2, 6).filter(({ cols, rows }) => cols * rows <= 12))(
  'wins every possible game on $cols×$rows',
  (size) => {
    expectEveryGameWon(size);
    expectEveryGameWon({ ...size, wrap: true });
  },
);

test.each([
  { cols: 2, rows: 9 },
  { cols: 3, rows: 7 },
  { cols: 5, rows: 5 },
  { cols: 7, rows: 3 },
])('survives every opening on $cols×$rows, where it starts coiled or off the lanes', (size) => {
  expectEveryGameWon(size, 2);
});

test.each([false, true])('fills every board up to 9×9 (wrap: %s)', (wrap) => {
  sizes(2, 9).forEach((size, seed) => expectWin({ ...size, wrap, seed }));
});

test.each([false, true])('fills small boards crowded with food (wrap: %s)', (wrap) => {
  for (const size of sizes(6, 7)) {
    for (let count = 2; count <= 10; count++) {
      expectWin({ ...size, wrap, food: { count }, seed: count });
    }
  }
});

test.each(['classic', 'feast', 'accelerate', 'arcade', 'labyrinth'])('fills %s', (preset) => {
  expectWin({ preset, seed: 1 });
});

test('fills 10×10 in fewer moves than the 984 of the best player known', () => {
  const moves = Array.from(
    { length: 20 },
    (_, seed) => expectWin({ cols: 10, rows: 10, snakes: [{ length: 2 }], seed }).tick,
  );
  expect(moves.reduce((sum, tick) => sum + tick) / moves.length).toBeLessThan(950);
});
