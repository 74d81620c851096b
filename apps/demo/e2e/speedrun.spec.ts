import type { Page } from '@playwright/test';
import {
  button,
  closePanel,
  expect,
  expectAccessible,
  expectStatus,
  open,
  openPanel,
  stat,
  test,
} from './helpers';

const KEYS = { u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft' };

async function press(page: Page, moves: string) {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

test('the timer splits against the best times, and a key restarts', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  // Every free cell has a food, and a tick is 135 ms.
  await open(page, '#/mode=classic&size=12x12&foods=200&turns=1');
  const route = 'uuurrrrrdlllldrrrrddlllld';
  await press(page, `${route}rr`);
  expect(`${scripts}`).not.toContain('speedrun');

  // The split was saved while the timer was off.
  await openPanel(page, 'Settings');
  await page.getByRole('switch', { name: 'Speedrun timer' }).click();
  await closePanel(page);
  const split = page.locator('.splits dd').first();
  await expect(page.getByRole('timer')).toHaveText('0:03.65');
  await expect(split).toHaveText('±0.00 0:03.38');

  await page.keyboard.press('r');
  await expectStatus(page, 'ready');
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
  await expect(split).toHaveText('Record 0:03.38');

  await press(page, `${route}rrr`);
  await page.keyboard.press('Space');
  await expectStatus(page, 'paused');
  await expect(split).toHaveText('±0.00 0:03.38');
  await expectAccessible(page);

  await page.reload();
  await expect(split).toHaveText('±0.00 0:03.38');
  await button(page, 'Restart').click();
  await expectStatus(page, 'ready');
  await expect(stat(page, 'best')).toHaveText('Best 28');
});
