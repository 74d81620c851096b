import {
  board,
  button,
  clipboard,
  closePanel,
  expect,
  expectAccessible,
  expectStatus,
  FULL_BOARD,
  link,
  open,
  openPanel,
  stat,
  test,
} from './helpers';

test('every mode has a live preview, and opens from its tile', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page);
  await openPanel(page, 'Modes');
  await expect(page.locator('.tiles .tile')).toHaveCount(14 + 25);
  const picture = () =>
    page
      .locator('.tile canvas')
      .first()
      .evaluate((c) => c.toDataURL());
  await expect.poll(picture).not.toBe(await picture());

  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const tile of await page.locator('.tiles .tile').all()) {
    await tile.scrollIntoViewIfNeeded();
    await expect(tile.locator('canvas')).toBeVisible();
  }
  const names = await page.locator('.tiles .tile > a').allTextContents();
  await closePanel(page);
  for (const name of names) {
    await openPanel(page, 'Modes');
    await link(page, name).click();
    await expect(page.locator('dialog')).toHaveCount(0);
    await expect(page.locator('.mode-card h2')).toHaveText(name);
    await expect(board(page)).toBeInViewport({ ratio: 0.99 });
  }
});

test('settings go into the address, are undone by Back, and are remembered @both', async ({
  page,
}) => {
  await open(page);
  await openPanel(page, 'Modes');
  await expectAccessible(page);
  await link(page, '3P').click();
  await expect(page).toHaveURL(/#\/mode=party&players=3$/);

  await openPanel(page, 'Settings');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await page.getByRole('radio', { name: 'LCD' }).check();
  await page.getByRole('checkbox', { name: /^Portal/ }).check();
  await expect(page).toHaveURL(/#\/mode=party&players=3&speed=fast&twists=portal$/);
  await page.goBack();
  await expect(page.locator('.chips li')).toHaveText(['3 players', 'Fast']);

  await open(page);
  await expect(page).toHaveURL(/#\/mode=party&players=3&speed=fast$/);
  await openPanel(page, 'Code');
  await expectAccessible(page);
  await button(page, 'Copy code').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await clipboard(page)).toMatch(/snakes=\{3\}\s+speed=\{\{ tickMs: 95 \}\}\s+theme="lcd"/);
});

test('choices that conflict are explained, with a way out @both', async ({ page }) => {
  await open(page);
  await openPanel(page, 'Settings');
  await page.getByLabel('Columns').fill('20');
  await page.getByLabel('Columns').press('Enter');
  await page.getByRole('radio', { name: 'Sidewinder' }).check();
  await expect(page.getByRole('alert')).toContainText('don’t fit 20×15');
  await expect(page).toHaveURL(/#\/mode=classic&size=20x15$/);
  await expectAccessible(page);
  await button(page, 'Use 19×15').click();
  await expect(page).toHaveURL(/#\/mode=classic&size=19x15&maze=sidewinder$/);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a key can be changed, and one in use swaps', async ({ page }) => {
  await open(page, FULL_BOARD);
  await openPanel(page, 'Settings');
  await button(page, 'Right →').click();
  await page.keyboard.press('F2');
  await expect(page.getByText('That key can’t steer')).toBeVisible();
  await page.keyboard.press('KeyP');
  await button(page, 'Up ↑').click();
  await page.keyboard.press('KeyP');
  await expect(button(page, 'Right ↑')).toBeVisible();
  await closePanel(page);

  for (let i = 0; i < 3; i++) await page.keyboard.press('KeyP');
  await expectStatus(page, 'over');
  await expect(stat(page, 'score')).toHaveText('Score 2');
});
