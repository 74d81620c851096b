import { createGame, reduce } from '@snake/core';
import { render } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { SnakeView } from '../index';
import {
  colorAt,
  countDifferences,
  waitForPaintedCanvas,
  pixelsOf,
  startFakeClock,
} from '../testing/canvas';
import { cells, wait } from '../testing/mount';
import { COLS, FLOOR, PLAIN_THEME, SNAKE } from '../testing/plain-board';

const RULES = {
  cols: COLS,
  rows: 5,
  seed: 1,
  speed: { tickMs: 320 },
  snakes: [{ cells: cells([2, 2], [1, 2], [0, 2]) }],
  food: { at: cells([8, 0]) },
};
const tick = { type: 'tick' };
const after = (...actions) => [{ type: 'start' }, ...actions].reduce(reduce, createGame(RULES));
const up = { type: 'turn', direction: 'up' };

describe.each([
  ['as they are', (state) => state],
  ['as fresh JSON', (state) => JSON.parse(JSON.stringify(state))],
])('states that come %s', (_, send) => {
  const view = (state) => <SnakeView state={send(state)} theme={PLAIN_THEME} cellSize={40} />;

  async function mountAt(state) {
    const { container, rerender } = render(view(state));
    await startFakeClock(container);
    const canvas = container.querySelector('canvas');
    return {
      canvas,
      show: (next) => rerender(view(next)),
      at: (x, y) => colorAt(canvas, COLS, x, y),
    };
  }

  test('glide into the next tick', async () => {
    const { show, at } = await mountAt(after());
    show(after(tick));
    wait(160);
    expect([at(2.85, 2), at(3.2, 2)]).toEqual([SNAKE, FLOOR]);
  });

  test('go on gliding when the same tick comes again', async () => {
    const { show, at } = await mountAt(after());
    show(after(tick));
    wait(144);
    show(after(tick));
    wait(16);
    expect([at(2.85, 2), at(3.2, 2)]).toEqual([SNAKE, FLOOR]);
  });

  test.each([
    ['back', [after(tick, tick), after(tick)]],
    ['ahead', [after(), after(tick, tick, tick)]],
    ['to the end', [after(), after(up, tick, tick, tick)]],
    ['to a correction', [after(), after(tick), after(up, tick)]],
    ['to another game', [createGame({ ...RULES, seed: 2 }), after(tick)]],
    ['to other walls', [createGame({ ...RULES, walls: cells([5, 4]) }), createGame(RULES)]],
  ])('are drawn at once after a jump %s', async (_, [first, ...others]) => {
    const fresh = await waitForPaintedCanvas(render(view(others.at(-1))).container);
    const { canvas, show } = await mountAt(first);
    for (const state of others) {
      show(state);
      wait(16);
    }
    expect(countDifferences(pixelsOf(canvas), pixelsOf(fresh))).toBe(0);
  });
});
