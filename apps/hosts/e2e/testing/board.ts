import { expect, type Locator, type Page } from '@playwright/test';
import type { SnakeBoardProps } from '@snake/react';

export const BOARD = '[data-snake-board]';

export const SLOT = '<div class="slot" style="width:400px"></div>';

/** A game that moves only when a key is pressed, so that a slow machine changes nothing. */
export const TURN_BASED = { seed: 1, stepOnInput: true };

/** Props that choose each board. Mini has no `stepOnInput`, so its ticks are too long to come. */
export const BOTH_BOARDS = Object.entries({
  full: {},
  mini: { mini: true, stepOnInput: undefined, speed: { tickMs: 60_000 } },
});

/** With these, `playToTheEnd` also works on mini, which then runs into a wall by itself. */
export const QUICK = { speed: { tickMs: 20 } };

/** Opens the Vite host's blank page, and mounts boards in this markup. */
export async function showBoards(
  page: Page,
  site: string,
  html: string,
  props: SnakeBoardProps = {},
) {
  await page.goto(`${site}/blank.html`);
  return mountBoards(page, html, props);
}

/** Gives the blank page this markup, and puts a board in each `.slot`. */
export async function mountBoards(page: Page, html: string, props: SnakeBoardProps = {}) {
  await page.evaluate(
    ([html, props]) => {
      for (const slot of document.querySelectorAll('.slot')) window.host.unmount(slot);
      document.body.innerHTML = html;
      for (const slot of document.querySelectorAll('.slot')) window.host.mount(slot, props);
    },
    [html, { ...TURN_BASED, ...props } as object] as const,
  );
  return page.locator(BOARD);
}

export function expectStatus(board: Locator, status: string) {
  return expect(board).toHaveAttribute('data-status', status);
}

/** Waits until the canvas has a picture on it, at one pixel for each of the screen's. */
export async function expectDrawn(board: Locator) {
  const inspect = (canvas: HTMLCanvasElement) => {
    // Reading the canvas itself again and again would make Chromium warn.
    const copy = new OffscreenCanvas(64, 64).getContext('2d')!;
    if (canvas.width && canvas.height) copy.drawImage(canvas, 0, 0, 64, 64);
    const colors = new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer));
    const width = canvas.getBoundingClientRect().width * devicePixelRatio;
    return { hasPicture: colors.size > 3, isSharp: Math.abs(canvas.width - width) <= 1 };
  };
  await expect
    .poll(() => board.locator('canvas').evaluate(inspect))
    .toEqual({ hasPicture: true, isSharp: true });
}

/** Starts a game by its button, and steers it into the top edge by the keys. */
export async function playToTheEnd(board: Locator) {
  await expectDrawn(board);
  await board.getByRole('button', { name: 'Play', exact: true }).click();
  for (let step = 0; step < 15; step++) await board.page().keyboard.press('ArrowUp');
  await expectStatus(board, 'over');
  await expect(board.locator('[data-snake-screen]')).toContainText('Hit a wall');
}
