import { board, button, expect, expectStatus, link, test } from './helpers';

/** No ticks, but 1,000 locks in a 499×499 maze. */
const SLOW_SET_UP = 'S2000pUUjdnfx9fmh4B9IB9AgD6QA2g00mozdo';
/** A new numbered food on every tick. */
const SLOW_TICKS = 'S2000lgAH8B4B9bK1ABW4A-nRQA1eotzz7';

for (const hash of [
  `replay=${SLOW_SET_UP}`,
  `race=${SLOW_SET_UP}`,
  `mode=level&level=${SLOW_SET_UP}`,
]) {
  test(`a link that is slow to set up asks first, and can be left: ${hash.slice(0, 10)}`, async ({
    page,
  }) => {
    await page.goto(`./#/${hash}`);
    await expect(button(page, 'Open it anyway')).toBeVisible();
    await link(page, 'Play a normal game').click();
    await expectStatus(page, 'ready');
  });
}

test('a replay that is slow to play loads in the background, and can be left', async ({ page }) => {
  await page.goto(`./#/replay=${SLOW_TICKS}`);
  await link(page, 'New game').click();
  await expect(board(page)).toHaveAttribute('data-status', 'ready');
});

test('a board that takes a moment is measured in a worker, and opens by itself', async ({
  page,
}) => {
  await Promise.all([page.waitForEvent('worker'), page.goto('./#/mode=maze&size=301x301')]);
  await expectStatus(page, 'ready');
});
