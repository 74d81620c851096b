import { expect, type Locator } from '@playwright/test';
import {
  CONTAINERS,
  HIDING_STYLES,
  slot,
  SQUARE,
  WINDOW_HIGH,
} from '../../../packages/react/src/testing/containers';
import {
  BOTH_BOARDS,
  expectDrawn,
  expectStatus,
  mountBoards,
  playToTheEnd,
  QUICK,
  showBoards,
  TURN_BASED,
} from './testing/board';
import { test } from './testing/fixtures';

async function boxOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { left: x, top: y, right: x + width, bottom: y + height, width, height };
}

async function expectInside(inner: Locator, outer: Locator) {
  const [a, b] = [await boxOf(inner), await boxOf(outer)];
  const overhang = Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom);
  expect(overhang, `${inner} sticks out of ${outer}`).toBeLessThan(1);
}

async function expectToFit(board: Locator, minWidth: number) {
  await expectDrawn(board);
  const canvas = board.locator('canvas');
  const { width, height } = await boxOf(canvas);
  expect(width).toBeGreaterThan(minWidth - 1);
  expect(Math.abs(width - height)).toBeLessThan(1);
  await expectInside(board, board.locator('..'));
  await expectInside(board, board.page().locator('html'));
  for (const part of [canvas, board.getByRole('button', { name: 'Play' })])
    await expectInside(part, board);
}

for (const [name, props] of BOTH_BOARDS)
  test.describe(`the ${name} board`, () => {
    const square = { ...props, ...SQUARE };

    test('it has a sensible size in every kind of container', async ({ page, site }) => {
      await showBoards(page, site, '');
      for (const [container, [html, minWidth]] of Object.entries(CONTAINERS)) {
        await test.step(container, async () => {
          await expectToFit(await mountBoards(page, WINDOW_HIGH + html, square), minWidth);
        });
      }
    });

    test('it appears after starting hidden or with no size', async ({ page, site }) => {
      await showBoards(page, site, '');
      for (const style of HIDING_STYLES) {
        await test.step(style, async () => {
          const board = await mountBoards(page, slot(style), square);
          await page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
          );
          await page.locator('.slot').evaluate((it) => it.setAttribute('style', 'width:400px'));
          await expectToFit(board, 400);
        });
      }
    });

    test('it follows its container and the window', async ({ page, site }) => {
      const board = await showBoards(page, site, WINDOW_HIGH + slot(''), square);
      for (const width of [600, 200, 450]) {
        await page
          .locator('.slot')
          .evaluate((it, width) => (it.style.maxWidth = `${width}px`), width);
        await expectToFit(board, width);
      }
      await page.setViewportSize({ width: 640, height: 360 });
      await expectToFit(board, 280);
    });

    test('its own max-height limits it', async ({ page, site }) => {
      const board = await showBoards(page, site, slot(''), {
        ...square,
        style: { maxHeight: 300 },
      });
      await expectToFit(board, 250);
      expect((await boxOf(board)).height).toBe(300);
    });

    test('it plays in a modal dialog', async ({ page, site }) => {
      const board = await showBoards(page, site, '<dialog class="slot"></dialog>', {
        ...square,
        ...QUICK,
      });
      await page.locator('dialog').evaluate((dialog: HTMLDialogElement) => dialog.showModal());
      await playToTheEnd(board);
    });
  });

test("a right-to-left page doesn't mirror the picture, the keys or the pad", async ({
  page,
  site,
}) => {
  const boards = await showBoards(page, site, '<div dir="ltr"></div><div dir="rtl"></div>');
  await page.evaluate(
    (props) =>
      document.querySelectorAll('[dir]').forEach((it) => window.host.mountWithPad(it, props)),
    { ...TURN_BASED, cellSize: 12, motion: 'step', preset: 'numbers' } as const,
  );
  const pictures = [];
  for (const board of await boards.all()) {
    await expectDrawn(board);
    await board.press('ArrowRight');
    await expectStatus(board, 'playing');
    const left = await boxOf(board.getByRole('button', { name: 'Left' }));
    const right = await boxOf(board.getByRole('button', { name: 'Right' }));
    expect(left.right).toBeLessThan(right.left);
    pictures.push(() =>
      board.locator('canvas').evaluate((it: HTMLCanvasElement) => it.toDataURL()),
    );
  }
  await expect.poll(async () => (await pictures[0]!()) === (await pictures[1]!())).toBe(true);
});
