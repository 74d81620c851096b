import { cleanup, render, screen } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { BOTH_BOARDS } from '../testing/boards';
import { frames, pixelsOf } from '../testing/canvas';
import { CONTAINERS, HIDING_STYLES, slot, SQUARE, WINDOW_HIGH } from '../testing/containers';

/** Gives the page this markup, and puts a board in its slot. */
function show(SnakeBoard, html, props, sibling) {
  document.body.innerHTML = WINDOW_HIGH + html;
  onTestFinished(() => document.body.replaceChildren());
  const container = document.querySelector('.slot');
  render(
    <>
      {sibling}
      <SnakeBoard {...SQUARE} {...props} />
      {sibling}
    </>,
    { container },
  );
  return container.querySelector('[data-snake-board]');
}

function expectInside(inner, outer) {
  const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
  const overhang = Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom);
  expect(overhang, `a ${inner.localName} sticks out of a ${outer.localName}`).toBeLessThan(1);
}

async function expectSensible(board, leastWidth) {
  const canvas = board.querySelector('canvas');
  await vi.waitFor(
    () => {
      const covered = canvas.getBoundingClientRect().width * devicePixelRatio;
      expect(Math.abs(canvas.width - covered), 'it is sharp').toBeLessThanOrEqual(1);
      expect(pixelsOf(canvas).includes(255), 'it is painted').toBe(true);
    },
    { timeout: 20_000 },
  );
  const { width, height } = canvas.getBoundingClientRect();
  expect(width).toBeGreaterThan(leastWidth - 1);
  expect(Math.abs(width - height)).toBeLessThan(1);
  expectInside(board, board.parentElement);
  expectInside(board, document.documentElement);
  expectInside(canvas, board);
  expectInside(screen.getByRole('button', { name: 'Play' }), board);
}

describe.each(BOTH_BOARDS)('the $board board', ({ SnakeBoard }) => {
  test.each(Object.keys(CONTAINERS))('it has a sensible size in %s', async (name) => {
    const [html, leastWidth] = CONTAINERS[name];
    await expectSensible(show(SnakeBoard, html), leastWidth);
  });

  test.each(Object.keys(CONTAINERS))(
    'siblings and a class never collapse it in %s',
    async (name) => {
      const [html, leastWidth] = CONTAINERS[name];
      const heading = <h2 style={{ flex: 'none', margin: 0, width: 20, height: 20 }} />;
      for (const [className, sibling] of [['any'], [undefined, heading], ['any', heading]]) {
        const canvas = show(SnakeBoard, html, { className }, sibling).querySelector('canvas');
        const getSide = () => Math.min(canvas.offsetWidth, canvas.offsetHeight);
        await expect.poll(getSide).toBeGreaterThan(leastWidth - (sibling ? 41 : 1));
        await expect.poll(() => canvas.offsetWidth - canvas.offsetHeight).toBe(0);
        cleanup();
      }
    },
  );

  test('it has its size as soon as a modal dialog with a heading opens', () => {
    const board = show(SnakeBoard, '<dialog class="slot"></dialog>', {}, <h2>Play</h2>);
    board.parentElement.showModal();
    expect(board.querySelector('canvas').offsetHeight).toBeGreaterThan(400);
  });

  test.each(HIDING_STYLES)('it appears after starting with %s', async (style) => {
    const board = show(SnakeBoard, slot(style));
    await frames(2);
    board.parentElement.style.cssText = 'width:400px';
    await expectSensible(board, 400);
  });

  test('it follows its container and the window', async () => {
    const board = show(SnakeBoard, slot(''));
    for (const width of [600, 200, 450]) {
      board.parentElement.style.maxWidth = `${width}px`;
      await expectSensible(board, width);
    }
    const { innerWidth, innerHeight } = window;
    onTestFinished(() => page.viewport(innerWidth, innerHeight));
    await page.viewport(640, 360);
    await expect.poll(() => window.innerHeight, { timeout: 20_000 }).toBe(360);
    await expectSensible(board, 280);
  });

  test('its own max-height limits it', async () => {
    const board = show(SnakeBoard, slot(''), { style: { maxHeight: 300 } });
    await expectSensible(board, 250);
    expect(board.getBoundingClientRect().height).toBe(300);
  });
});
