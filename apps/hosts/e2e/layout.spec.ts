import { expect, type Locator } from '@playwright/test';
import { expectDrawn, expectStatus, fill, playToTheEnd, show, TURN_BASED } from './testing/board';
import { test } from './testing/fixtures';

const slot = (style: string) => `<div class="slot" style="${style}"></div>`;
const within = (style: string, inside: string) => `<div style="${style}">${inside}</div>`;
/** The page is exactly the window, so a board that is too tall sticks out of it. */
const WINDOW_HIGH = '<style>html{height:100%}</style>';
const SIDEBAR = '<div style="flex:none;width:200px;height:100px">Sidebar</div>';

/** Each container, and the least width that a sensible canvas has in it. */
const CONTAINERS: Record<string, [html: string, leastWidth: number]> = {
  'a block': [slot('width:400px'), 400],
  'a narrow block': [slot('width:160px'), 160],
  'the whole page': [slot(''), 700],
  'a flex row': [slot('display:flex;width:400px'), 400],
  'a flex item beside a sidebar': [
    within('display:flex;width:500px', SIDEBAR + slot('flex:1')),
    300,
  ],
  'a flex item with no size': [within('display:flex', slot('')), 300],
  'a centred flex column': [
    slot('display:flex;flex-direction:column;align-items:center;width:400px'),
    400,
  ],
  'a wrapper in a centred column': [
    within('display:flex;flex-direction:column;align-items:center', slot('')),
    300,
  ],
  'the rest of a flex column': [
    within(
      'display:flex;flex-direction:column;height:400px',
      SIDEBAR + slot('flex:1;min-height:0'),
    ),
    250,
  ],
  'a grid track': [within('display:grid;grid-template-columns:1fr 1fr;width:600px', slot('')), 300],
  'a centring grid': [slot('display:grid;place-items:center;width:600px;height:400px'), 350],
  'an inline block': [slot('display:inline-block'), 300],
  'an inline block on a phone': [within('width:320px', slot('display:inline-block')), 320],
  'a float': [slot('float:right'), 300],
  'an absolute box': [slot('position:absolute'), 300],
  'a dialog': ['<dialog open class="slot"></dialog>', 300],
  'a table cell': ['<table><tr><td>Name<td class="slot"></table>', 300],
  'a fixed height': [slot('height:300px'), 250],
  'a flex column with a max-height': [
    slot('display:flex;flex-direction:column;max-height:300px'),
    250,
  ],
  'a right-to-left page': [`<div dir="rtl">${slot('width:400px')}</div>`, 400],
};

async function boxOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { left: x, top: y, right: x + width, bottom: y + height, width, height };
}

async function expectInside(inner: Locator, outer: Locator) {
  const [a, b] = [await boxOf(inner), await boxOf(outer)];
  const overhang = Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom);
  expect(overhang, `${inner} sticks out of ${outer}`).toBeLessThan(1);
}

/** On a board with as many columns as rows, square cells make a square canvas. */
const SQUARE = { cols: 15, rows: 15 };

async function expectSensible(board: Locator, leastWidth: number) {
  await expectDrawn(board);
  const canvas = board.locator('canvas');
  const { width, height } = await boxOf(canvas);
  expect(width).toBeGreaterThan(leastWidth - 1);
  expect(Math.abs(width - height)).toBeLessThan(1);
  await expectInside(board, board.locator('..'));
  await expectInside(board, board.page().locator('html'));
  for (const part of [canvas, board.getByRole('button', { name: 'Play' })])
    await expectInside(part, board);
}

test('it has a sensible size in every kind of container', async ({ page, site }) => {
  await show(page, site, '');
  for (const [name, [html, leastWidth]] of Object.entries(CONTAINERS)) {
    await test.step(name, async () => {
      await expectSensible(await fill(page, WINDOW_HIGH + html, SQUARE), leastWidth);
    });
  }
});

test('it appears after starting hidden or with no size', async ({ page, site }) => {
  await show(page, site, '');
  for (const style of ['display:none', 'width:0', 'height:0', 'content-visibility:hidden']) {
    await test.step(style, async () => {
      const board = await fill(page, slot(style), SQUARE);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      await page.locator('.slot').evaluate((it) => it.setAttribute('style', 'width:400px'));
      await expectSensible(board, 400);
    });
  }
});

test('it follows its container and the window', async ({ page, site }) => {
  const board = await show(page, site, WINDOW_HIGH + slot(''), SQUARE);
  for (const width of [600, 200, 450]) {
    await page.locator('.slot').evaluate((it, width) => (it.style.maxWidth = `${width}px`), width);
    await expectSensible(board, width);
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await expectSensible(board, 280);
});

test('its own max-height limits it', async ({ page, site }) => {
  const board = await show(page, site, slot(''), { ...SQUARE, style: { maxHeight: 300 } });
  await expectSensible(board, 250);
  expect((await boxOf(board)).height).toBe(300);
});

test('it plays in a modal dialog', async ({ page, site }) => {
  const board = await show(page, site, '<dialog class="slot"></dialog>', SQUARE);
  await page.locator('dialog').evaluate((dialog: HTMLDialogElement) => dialog.showModal());
  await playToTheEnd(board);
});

test("a right-to-left page doesn't mirror the picture, the keys or the pad", async ({
  page,
  site,
}) => {
  const boards = await show(page, site, '<div dir="ltr"></div><div dir="rtl"></div>');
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
