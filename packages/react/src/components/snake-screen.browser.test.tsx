import { createGame } from '@snake/core';
import { describe, expect, test } from 'vitest';
import { frames } from '../testing/canvas';
import { cells, mount } from '../testing/mount';

test.each([
  ['classic', 160],
  ['classic', 320],
  ['classic', 700],
  ['feast', 340],
])(
  'the pause screen leaves the head visible on every row of %s at %i px',
  async (preset, width) => {
    const { cols, rows } = createGame({ preset }).options;
    const snakes = [{ cells: cells([cols >> 1, 0]), direction: 'down' }];
    const options = {
      preset,
      snakes,
      food: { count: 0 },
      speed: { tickMs: 60_000 },
      autoStart: true,
    };
    const host = mount(options, { theme: 'garden', style: { width } });
    await frames(1);
    const field = host.container.querySelector('canvas').getBoundingClientRect();
    const cell = field.height / (rows + 1);
    for (let y = 0; y < rows; y++) {
      host.send({ type: 'pause' });
      const card = host.container.querySelector('[data-snake-screen]').getBoundingClientRect();
      const top = field.top + (y + 0.5) * cell;
      expect(card.top >= top + cell || card.bottom <= top, `row ${y}`).toBe(true);
      host.send({ type: 'resume' }, { type: 'tick' });
    }
  },
);

describe('the ready screen', () => {
  async function measure(options, width) {
    const { container } = mount({ seed: 2, ...options }, { style: { width } });
    await frames(1);
    return ['canvas', '[data-snake-screen]'].map((part) =>
      container.querySelector(part).getBoundingClientRect(),
    );
  }

  test.each([160, 240, 500])('leaves the head visible at %i px', async (width) => {
    const [field, card] = await measure({}, width);
    // The head is on the middle row of 15, inside half a cell of frame.
    expect(card.top).toBeGreaterThan(field.top + (field.height * 8.5) / 16);
  });

  test.each([
    [200, {}],
    [340, {}],
    [700, {}],
    [340, { unstyled: true, dir: 'rtl' }],
  ])('covers neither the head nor the only food at %i px, with %j', (width, props) => {
    const host = mount({}, { ...props, style: { width } });
    for (const headY of [0, 2, 7, 12]) {
      for (const foodY of [1, 3, 8, 11, 13]) {
        const [head, food] = cells([7, headY], [9, foodY]);
        host.update({ snakes: [{ cells: [head], direction: 'right' }], food: { at: [food] } });
        const field = host.board.querySelector('canvas').getBoundingClientRect();
        const card = host.board.querySelector('[data-snake-screen]').getBoundingClientRect();
        const isCovered = ({ x, y }) => {
          const left = field.left + ((x + 1) * field.width) / 18;
          const top = field.top + ((y + 1) * field.width) / 18;
          return left > card.left && left < card.right && top > card.top && top < card.bottom;
        };
        expect([head, food].filter(isCovered), `rows ${headY} and ${foodY}`).toEqual([]);
      }
    }
  });

  test('hides under a twentieth of a maze', async () => {
    const [field, card] = await measure({ preset: 'maze' }, 500);
    expect((card.width * card.height) / (field.width * field.height)).toBeLessThan(0.05);
  });
});

test.each([320, 700])('the result leaves the head visible at %i px', async (width) => {
  for (const [x, y] of [
    [3, 7],
    [6, 7],
    [10, 6],
    [8, 3],
    [8, 11],
    [8, 10],
  ]) {
    const snakes = [{ cells: cells([x, y]), direction: 'up' }];
    const options = { snakes, walls: cells([x, y - 1]), food: { count: 0 }, autoStart: true };
    const host = mount(options, { style: { width } });
    host.tick();
    const field = host.container.querySelector('canvas').getBoundingClientRect();
    const card = host.container.querySelector('[data-snake-screen]').getBoundingClientRect();
    const cell = field.width / 18;
    const [left, top] = [field.left + (x + 1) * cell, field.top + (y + 1) * cell];
    const isCovered = left > card.left && left < card.right && top > card.top && top < card.bottom;
    expect(isCovered, `${x}, ${y}`).toBe(false);
    host.unmount();
  }
});
