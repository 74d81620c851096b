import {
  button,
  chooseMode,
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
  steer,
  stored,
  test,
} from './helpers';

const DAILY = '#/mode=daily&turns=1';

test.describe('the daily', () => {
  test('is today’s, and yesterday’s can still be finished for its own day', async ({ page }) => {
    await page.clock.setFixedTime('2031-03-08T20:00Z');
    await open(page, DAILY);
    await steer(page, 'Up', 2);
    await open(page, FULL_BOARD);

    await page.clock.setFixedTime('2031-03-09T09:00Z');
    await page.getByText('Play today’s daily').click();
    await expect(page.locator('.chips')).toContainText('2031-03-09');
    await expectStatus(page, 'ready');
    await die(page);
    await expect(page.locator('.daily-card')).toContainText('1-day streak');

    await openPanel(page, 'Records');
    await link(page, 'Continue').click();
    await expect(page.locator('.chips')).toContainText('2031-03-08');
    await button(page, 'Resume').click();
    await die(page);
    await expect(page.locator('.daily-card')).toContainText('2-day streak');
  });

  test('is today’s in a tab that was left paused overnight', async ({ page }) => {
    await page.clock.setFixedTime('2031-03-08T20:00Z');
    await open(page, DAILY);
    await steer(page, 'Up', 2);
    await page.clock.setFixedTime('2031-03-09T09:00Z');
    await openPanel(page, 'Records');
    await page.getByRole('dialog').getByText('Play today’s daily').click();
    await expect(page.locator('.chips')).toContainText('2031-03-09');
    await expectStatus(page, 'ready');
  });

  test('counts for the day on which it began, and an old board for none', async ({ page }) => {
    await page.clock.setFixedTime('2031-03-08T23:59Z');
    await open(page, `${DAILY}&day=2031-03-08`);
    await steer(page, 'Up');
    await page.clock.setFixedTime('2031-03-09T00:01Z');
    await die(page);
    await open(page, `${DAILY}&day=2031-03-07`);
    await die(page);
    expect(await stored(page, 'days')).toEqual({ '2031-03-08': true });
  });
});

test.describe('of two tabs', () => {
  test('each ends only its own game', async ({ page, context }) => {
    const other = await context.newPage();
    await open(other, FULL_BOARD);
    await open(page, FULL_BOARD);
    await steer(page, 'Right', 5);
    await page.keyboard.press('Space');
    await expectStatus(page, 'paused');
    await page.close();

    await expect(stat(other, 'best')).toHaveText('Best 5');
    await die(other);
    await expect(result(other).locator('dl')).toHaveText('Score2Best5');
    await open(other, FULL_BOARD, 'paused');
    await expect(stat(other, 'score')).toHaveText('Score 5');
  });

  test('neither gives up a game that the other has open', async ({ page, context }) => {
    await open(page, FULL_BOARD);
    await steer(page, 'Right', 4);
    await page.keyboard.press('Space');
    const other = await context.newPage();
    await open(other, FULL_BOARD, 'paused');
    await button(other, 'New game').click();
    await steer(other, 'Down');
    await other.keyboard.press('Space');
    await expect.poll(async () => Object.keys(await stored(page, 'games')).length).toBe(2);

    for (const [tab, score] of [
      [page, 4],
      [other, 1],
    ]) {
      await tab.reload();
      await expect(stat(tab, 'score')).toHaveText(`Score ${score}`);
    }
    await button(other, 'New game').click();
    await expect.poll(async () => Object.keys(await stored(other, 'games')).length).toBe(1);
  });

  test('neither writes back what was cleared', async ({ page, context }) => {
    await open(page, FULL_BOARD);
    await steer(page, 'Right', 3);
    await page.keyboard.press('Space');
    const other = await context.newPage();
    await other.goto('icon.svg');
    await other.evaluate(() => localStorage.clear());
    await expect(stat(page, 'best')).toBeHidden();

    await page.goto(`./${FULL_BOARD}&speed=slow`);
    await expectStatus(page, 'ready');
    await die(page);
    expect(await stored(page, 'games')).toEqual({});
    expect(Object.keys(await stored(page, 'records'))).toEqual([expect.stringContaining('slow')]);
  });
});

test('any way of leaving a game counts its score, and lists the game', async ({ page }) => {
  await open(page, FULL_BOARD);
  await die(page);
  await link(page, 'Race').click();
  await expect(stat(page, 'ghost')).toBeVisible();
  await steer(page, 'Right', 3);
  await link(page, 'Leave the race').click();
  await expect(stat(page, 'best')).toHaveText('Best 3');

  await steer(page, 'Right', 4);
  await openPanel(page, 'Settings');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await closePanel(page);
  await openPanel(page, 'Records');
  await expect(page.locator('.record')).toContainText(['4 points']);
  await expect(page.locator('.unfinished')).toContainText([
    '4 pointsClassic',
    '3 pointsClassicRacing',
  ]);

  await link(page, 'Watch').click();
  await link(page, 'New game').click();
  await expectStatus(page, 'ready');
  await openPanel(page, 'Records');
  await link(page, 'Continue').first().click();
  await expect(stat(page, 'score')).toHaveText('Score 4');
});

test('a game that was paused on its record is still a new best at its end', async ({ page }) => {
  await open(page, FULL_BOARD);
  await steer(page, 'Up', 2);
  await open(page, FULL_BOARD, 'paused');
  await page.keyboard.press('Space');
  await die(page);
  await expect(result(page).locator('dl')).toHaveText('Score2New best!2');
  expect(await stored(page, 'games')).toEqual({});
});

test('only the settings that a person chose are remembered', async ({ page }) => {
  await open(page);
  await openPanel(page, 'Settings');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await open(page, '#/mode=classic&twists=peaceful');
  await chooseMode(page, 'Classic');
  await expect(page).toHaveURL(/#\/mode=classic&speed=fast$/);

  await page.goto('./#/mode=chess');
  await link(page, 'Play a normal game').click();
  await expect(page).toHaveURL(/#\/mode=classic$/);
  await open(page);
  await expect(page).toHaveURL(/#\/mode=classic&speed=fast$/);
});

test('turn-based play is on or off in every mode', async ({ page }) => {
  async function switchTurns(isOn: boolean) {
    await openPanel(page, 'Settings');
    await page.getByRole('switch', { name: 'Turn-based' }).setChecked(isOn);
    await closePanel(page);
  }
  await open(page);
  await switchTurns(true);
  await page.locator('.daily-card').click();
  await expect(page).toHaveURL(/#\/mode=daily&turns=1$/);
  await chooseMode(page, 'Arcade');
  await expect(page).toHaveURL(/#\/mode=arcade&turns=1$/);
  await switchTurns(false);
  await chooseMode(page, 'Classic');
  await expect(page).toHaveURL(/#\/mode=classic$/);
  await expect(page.locator('.daily-card')).toHaveAttribute('href', '#/mode=daily');
});

test('changing one key leaves WASD as it was', async ({ page }) => {
  await open(page, FULL_BOARD);
  await openPanel(page, 'Settings');
  await button(page, 'Up ↑').click();
  await page.keyboard.press('KeyP');
  await button(page, 'Left ←').click();
  await page.keyboard.press('KeyS');
  await expect(page.getByText('S steered another way')).toBeVisible();
  await closePanel(page);
  await expect(page.locator('.key-hints dd')).toContainText(['PS↓→', 'WAD']);
  for (const key of ['KeyD', 'KeyW', 'KeyP', 'KeyS', 'KeyA']) await page.keyboard.press(key);
  await expect(stat(page, 'score')).toHaveText('Score 5');
});

test('a game that a person took over comes back theirs', async ({ page }) => {
  await open(page, '#/mode=autopilot&turns=1', 'playing');
  await expect(stat(page, 'score')).not.toHaveText('Score 0');
  await button(page, 'Take over').click();
  await page.reload();
  await expectStatus(page, 'paused');
  await button(page, 'Hand back').click();
  await page.reload();
  await expect(button(page, 'Take over')).toBeVisible();
});

test('a daily that is reloaded after midnight goes on, and so does the streak', async ({
  page,
}) => {
  const card = page.locator('.daily-card');
  await page.clock.setFixedTime('2031-03-07T12:00Z');
  await open(page, '#/mode=daily&turns=1');
  await die(page);
  await page.clock.setFixedTime('2031-03-08T23:59Z');
  await open(page, '#/mode=daily&turns=1');
  await steer(page, 'Right');

  await page.clock.setFixedTime('2031-03-09T00:01Z');
  await page.reload();
  await expectStatus(page, 'paused');
  await expect(card).toHaveText('1-day streakPlay today’s daily');

  // Someone who chooses today's board stays there, and is still offered yesterday's.
  await card.click();
  await expectStatus(page, 'ready');
  await page.reload();
  await expect(card).toHaveText('1-day streakFinish yesterday’s daily');
  await card.click();
  await button(page, 'Resume').click();
  await die(page);
  await expect(card).toContainText('2-day streak');
});

test('records and unfinished games can be saved to a file, removed and loaded again', async ({
  page,
}) => {
  await open(page, FULL_BOARD);
  await steer(page, 'Right', 2);
  await open(page, '#/mode=roam');
  await openPanel(page, 'Records');
  const download = page.waitForEvent('download');
  await button(page, 'Save to a file').click();
  const file = await (await download).path();

  const counts = async () =>
    [await stored(page, 'games'), await stored(page, 'records')].map(
      (all) => Object.keys(all).length,
    );
  await button(page, 'Remove Classic').last().click();
  expect(await counts()).toEqual([1, 0]);
  await button(page, 'Undo').click();
  expect(await counts()).toEqual([1, 1]);
  await button(page, 'Remove Classic').first().click();
  await button(page, 'Remove Classic').click();
  expect(await counts()).toEqual([0, 0]);
  await expectAccessible(page);

  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByText('Loaded 2 new or better items.')).toBeVisible();
  expect(await counts()).toEqual([1, 1]);
});

test('mute is remembered, and a starting score is no best', async ({ page }) => {
  await open(page, '#/mode=classic&size=10x5&foods=0&score=100&turns=1');
  await openPanel(page, 'Settings');
  await page.getByRole('switch', { name: 'Sound' }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Mute').click();
  await page.reload();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await die(page);
  await expect(page.locator('[data-result=best]')).toHaveText('Best 0');
});
