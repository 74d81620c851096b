import type { Locator, Page } from '@playwright/test';
import {
  button,
  closePanel,
  die,
  expect,
  expectAccessible,
  expectStatus,
  FULL_BOARD,
  link,
  open,
  openPanel,
  result,
  stat,
  test,
} from './helpers';

const SMALL_SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 640, height: 280 },
];

async function middleOf(part: Locator) {
  const { x, y, width, height } = (await part.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectWholeOnSmallScreens(page: Page, selector: string, count: number) {
  for (const size of SMALL_SCREENS) {
    await page.setViewportSize(size);
    await expect(page.locator(selector)).toHaveCount(count);
    for (const part of await page.locator(selector).all()) {
      await expect(part).toBeInViewport({ ratio: 0.98 });
    }
  }
}

test('a thumb that goes on steering can’t leave the result @phone', async ({ page }) => {
  await page.clock.install();
  await open(page, FULL_BOARD);
  await page.clock.pauseAt(Date.now() + 60_000);
  await die(page);
  const address = page.url();
  const targets = [link(page, 'Watch'), link(page, 'Race'), page.locator('.daily-card')];
  for (const target of [...targets, button(page, 'Play again')]) {
    await page.clock.runFor(800);
    const { x, y } = await middleOf(target);
    await page.touchscreen.tap(x, y);
  }
  await expect(result(page)).toBeVisible();
  expect(page.url()).toBe(address);

  await page.clock.resume();
  await link(page, 'Watch').tap();
  await expect(page).toHaveURL(/replay=/);
});

test('a swipe steers from anywhere round the board, one step at a time @phone', async ({
  page,
  context,
}) => {
  await open(page, FULL_BOARD);
  const touch = await context.newCDPSession(page);
  const starts = ['.mode-card', '[data-snake-score-bar]', '[data-snake-field]'];
  for (const [done, start] of starts.entries()) {
    const { x, y } = await middleOf(page.locator(start));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (const by of [20, 40, 60]) {
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x: x + by, y }],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(stat(page, 'score')).toHaveText(`Score ${done + 1}`);
  }
});

test('Sunday’s twists, the pad, the streak and the result fit small screens @phone', async ({
  page,
}) => {
  await page.clock.setFixedTime('2031-03-09T12:00Z');
  await open(page, '#/mode=daily&turns=1');
  await expectWholeOnSmallScreens(page, '.chips li, [data-snake-pad], .daily-card', 6);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator('.mode-card .rule')).toBeInViewport({ ratio: 0.98 });
  await die(page);
  await expectWholeOnSmallScreens(page, '.result .button, .daily-card', 6);
  await expect(page.locator('.daily-card b')).toHaveText('1-day streak');

  await link(page, 'Race').tap();
  await expect(stat(page, 'ghost')).toBeVisible();
  await die(page);
  await expectWholeOnSmallScreens(page, '.result .button, .verdict, .leave', 7);
});

test('without the pad, a phone is told to swipe, and not of keys @phone', async ({ page }) => {
  await open(page);
  await openPanel(page, 'Settings');
  await page.getByRole('switch', { name: 'On-screen pad' }).uncheck();
  await closePanel(page);
  await expect(page.getByText('Swipe anywhere')).toBeVisible();
  await expect(page.locator('kbd')).toHaveCount(0);
});

test('people who play together on a phone have a pad each @phone', async ({ page }) => {
  await open(page, '#/mode=party&players=4');
  await expectWholeOnSmallScreens(page, '[data-snake-pad]', 4);

  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '#/mode=party&size=60x5&foods=0');
  await expectAccessible(page);
  await page.getByRole('group', { name: 'Player 2' }).getByRole('button', { name: 'Up' }).tap();
  await expect(page.locator('[data-snake-screen]')).toContainText('Player 1 wins!');
});

test('a mix of four fits small screens, with its rules a tap away @phone', async ({ page }) => {
  await open(page, '#/mode=mix&day=2031-06-04');
  await expectWholeOnSmallScreens(page, '.chips li, .twist-rules button, [data-snake-pad]', 7);
  await page.getByRole('button', { name: 'What the twists do' }).tap();
  await expectWholeOnSmallScreens(page, '.popup li', 4);
});

test('default twists have their rules, and the tap that closes them starts nothing @phone', async ({
  page,
}) => {
  await open(page, '#/mode=classic&twists=portal');

  await button(page, 'What the twists do').tap();
  await expect(page.getByRole('dialog')).toContainText('Eat one food, come out at its pair');
  await expectAccessible(page);
  await page.touchscreen.tap(60, 90);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectStatus(page, 'ready');
});

test('a slide that begins between a pad’s buttons steers that pad’s player @phone', async ({
  page,
  context,
}) => {
  await open(page, '#/mode=party&size=60x5&foods=0');
  const { x, y } = await middleOf(page.getByRole('group', { name: 'Player 2' }));
  const pad = (await page.getByRole('group', { name: 'Player 2' }).boundingBox())!;
  const touch = await context.newCDPSession(page);
  const send = (type, touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', [{ x: x - pad.height * 0.45, y: y + pad.height * 0.45 }]);
  await send('touchMove', [{ x: x - pad.height * 0.45, y: y - 20 }]);
  await send('touchEnd', []);
  await expect(page.locator('[data-snake-screen]')).toContainText('Player 1 wins!');
});
