import { readFileSync } from 'node:fs';
import {
  board,
  button,
  closePanel,
  die,
  expect,
  expectStatus,
  FULL_BOARD,
  open,
  openPanel,
  stat,
  steer,
  stored,
  test,
} from './helpers';

test('a round is set up in the settings, and has a record of its own', async ({ page }) => {
  await open(page, FULL_BOARD);
  await die(page);
  await openPanel(page, 'Settings');
  for (const [name, value] of Object.entries({
    Seconds: '1',
    Lives: '100',
    'Starting score': '10',
  })) {
    await page.getByRole('spinbutton', { name }).fill(value);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('alert')).toContainText('lives must be a whole number from 1 to 99');
  await page.getByRole('spinbutton', { name: 'Lives' }).fill('9');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/foods=100&time=1&lives=9&score=10&turns=1$/);
  await closePanel(page);

  await expect(stat(page, 'score')).toHaveText('Score 10');
  await expect(stat(page, 'lives')).toContainText('9');
  await expect(stat(page, 'time')).toBeVisible();
  await expect(stat(page, 'best')).toBeHidden();
  await die(page);
  const records = Object.values(await stored(page, 'records'));
  expect(records).toMatchObject([{ score: 2 }, { ticks: 8 }]);
});

test('a starting score alone is no record', async ({ page }) => {
  await open(page, '#/mode=classic&size=10x5&foods=0&score=50&turns=1');
  await die(page);
  expect(await stored(page, 'records')).toEqual({});
});

test('an added theme, a colour and the fruit are kept', async ({ page }) => {
  const picture = () =>
    board(page)
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  await open(page, '#/mode=daily&day=2031-06-02');
  await openPanel(page, 'Settings');
  for (const [role, name] of [
    ['radio', 'Reef'],
    ['radio', 'Pink'],
    ['switch', 'Mixed fruit'],
  ] as const) {
    const before = await picture();
    await page.getByRole(role, { name }).check();
    await expect.poll(picture).not.toBe(before);
  }
  await page.reload();
  await expect(board(page)).toHaveCSS('background-color', 'rgb(6, 48, 90)');
  expect(await stored(page, 'preferences')).toEqual({
    theme: 'reef',
    snakeColor: 'pink',
    fruit: true,
  });
});

test('a result is saved as a picture', async ({ page }) => {
  await open(page, FULL_BOARD);
  await die(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Picture').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^snake-[\d-]+\.png$/);
  const png = readFileSync(await download.path());
  expect([png.toString('ascii', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await page.keyboard.press('Enter');
  await expect(board(page)).not.toHaveAttribute('data-status', 'over');
});

test('a phone shares the picture @phone', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files } = {}) => void (document.title = files![0]!.type);
  });
  await open(page, FULL_BOARD);
  await steer(page, 'Up', 3);
  await expectStatus(page, 'over');
  await button(page, 'Picture').tap();
  await expect(page).toHaveTitle('image/png');
});
