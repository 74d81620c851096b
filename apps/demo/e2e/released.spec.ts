import {
  button,
  expect,
  expectAccessible,
  expectStatus,
  link,
  open,
  openPanel,
  RELEASED_STORAGE,
  stat,
  test,
} from './helpers';

test('all that the first release stored opens, and can be played on', async ({ page }) => {
  await page.clock.setFixedTime('2031-03-08T18:00Z');
  await page.goto('icon.svg');
  await page.evaluate((entries) => Object.assign(localStorage, entries) && 0, RELEASED_STORAGE);
  await open(page, '', 'paused');
  await expect(page).toHaveURL(/size=12x6&foods=100&turns=1$/);
  await expect(stat(page, 'score')).toHaveText('Score 4');
  await expect(page.locator('.daily-card')).toContainText('2-day streak');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await openPanel(page, 'Settings');
  for (const name of ['LCD', 'Stepped'])
    await expect(page.getByRole('radio', { name })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
  await expect(button(page, 'Left Q')).toBeVisible();
  await page.keyboard.press('Escape');
  await openPanel(page, 'Editor');
  await page.getByRole('tab', { name: 'Text' }).click();
  await expect(page.getByLabel('Level text')).toHaveValue(/^; my corridor/);
  await page.keyboard.press('Escape');
  await openPanel(page, 'Modes');
  await expect(link(page, 'Numbers')).toHaveAttribute('href', /speed=slow/);
  await page.keyboard.press('Escape');

  await openPanel(page, 'Records');
  await expect(page.locator('.record .record-figure')).toHaveText([
    // The interrupted game, whose score now counts as a record
    '4 points',
    '3 points',
    // Stored as 9, which was its ticks
    '4 moves',
    '13 points',
    '40 points',
    '5 points',
    '3 points',
  ]);
  await expect(page.locator('.unfinished h4')).toHaveText(['Classic', 'Feast', 'Classic', 'Daily']);
  await expect(page.locator('.unfinished').first()).toContainText('4 points');
  await expectAccessible(page);
  await link(page, 'Continue').last().click();
  await expect(page).toHaveURL(/mode=daily&day=2031-03-08&turns=1$/);
  await expectStatus(page, 'paused');
  await button(page, 'Resume').click();
  for (let i = 0; i < 6; i++) await page.keyboard.press('ArrowUp');
  await expect(page.locator('.daily-card')).toContainText('3-day streak');

  await open(page, '#/mode=autopilot&size=30x30', 'paused');
});
