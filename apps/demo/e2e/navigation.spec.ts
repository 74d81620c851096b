import {
  board,
  button,
  chooseMode,
  closePanel,
  die,
  expect,
  expectStatus,
  FULL_BOARD,
  link,
  MAZE_REPLAY,
  open,
  openPanel,
  result,
  stat,
  steer,
  test,
} from './helpers';

test('a link opens after a trip through chat or mail', async ({ page }) => {
  await page.goto(`./?fbclid=x#/mode=maze&amp;size=3x3&amp;replay=${MAZE_REPLAY}.`);
  await expect(page.locator('[data-snake-replay]')).toBeVisible();
  await page.goto('./#/mode=arcade&speed=fast&utm_source=chat).');
  await expect(page).toHaveURL(/#\/mode=arcade&speed=fast$/);
  await page.goto('./#/mode=arcade&amp;sped=fast&utm_source=chat');
  await expect(page.getByRole('alert')).toContainText('no setting called “sped”');
});

test('however a panel closes, Space goes to the game', async ({ page }) => {
  await open(page, FULL_BOARD);
  await steer(page, 'Right');
  for (const close of [
    () => closePanel(page),
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(2, 2),
    () => page.goBack(),
  ]) {
    await openPanel(page, 'Settings');
    await expectStatus(page, 'paused');
    await close();
    await expect(page.locator('dialog')).toHaveCount(0);
    await page.keyboard.press('Space');
    await expectStatus(page, 'playing');
  }
});

test('after a button, Space and Enter go to the game', async ({ page }) => {
  await open(page, FULL_BOARD);
  await die(page);
  await button(page, 'Copy link').click();
  await page.keyboard.press('Enter');
  await expectStatus(page, 'ready');

  await open(page, '#/mode=autopilot', 'playing');
  await button(page, 'Take over').click();
  await button(page, 'Hand back').click();
  await page.keyboard.press('Space');
  await expectStatus(page, 'paused');
  await expect(button(page, 'Take over')).toBeVisible();
});

test('Back returns from Watch to the result, and is never spent on a closed panel', async ({
  page,
}) => {
  await open(page, '#/mode=roam');
  await page.goto(`./${FULL_BOARD}`);
  await expect(page.locator('.mode-card h2')).toHaveText('Classic');
  await die(page);
  await link(page, 'Watch').click();
  await expect(page.locator('[data-snake-replay]')).toBeVisible();
  await page.goBack();
  await expectStatus(page, 'over');
  await expect(result(page).locator('dl')).toHaveText('Score2New best!2');
  await button(page, 'Play again').click();
  await expect(result(page)).toBeHidden();

  for (const name of ['Code', 'Records']) {
    await openPanel(page, name);
    await closePanel(page);
  }
  await page.goBack();
  await expect(page.locator('.mode-card h2')).toHaveText('Roam');
});

test('a shortcut in Modes makes room for its players', async ({ page }) => {
  await open(page, '#/mode=party&size=7x7');
  await openPanel(page, 'Settings');
  await page.getByRole('radio', { name: 'Sidewinder' }).check();
  await closePanel(page);
  await chooseMode(page, '4P');
  await expect(page).toHaveURL(/#\/mode=party&players=4&maze=sidewinder$/);
  await expect(board(page)).toBeVisible();
});

test('a held spinner counts at once, and makes one step in the history', async ({ page }) => {
  await open(page);
  await openPanel(page, 'Settings');
  const calls = await page.getByLabel('Foods').evaluate((input: HTMLInputElement) => {
    let count = 0;
    for (const name of ['pushState', 'replaceState']) {
      const call = history[name].bind(history);
      history[name] = (...given) => (count++, call(...given));
    }
    for (let step = 0; step < 120; step++) {
      input.stepUp();
      // As Firefox sends it
      input.dispatchEvent(
        new InputEvent('input', { bubbles: true, inputType: 'insertReplacementText' }),
      );
    }
    return count;
  });
  expect(calls).toBe(1);
  await expect(page.locator('.chips')).toHaveText('121 foods');
  await expect(page).toHaveURL(/foods=121$/);
  await page.goBack();
  await expect(page).toHaveURL(/#\/mode=classic$/);
  await expect(stat(page, 'score')).toBeVisible();
});

test.describe('once it has been visited', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it answers for its own page, and not for its neighbours', async ({ page, context }) => {
    await context.route('**/storybook/', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">Next door' }),
    );
    await open(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto('storybook/');
    await expect(page.getByText('Next door')).toBeVisible();
    await context.setOffline(true);
    await open(page, '?fbclid=x#/mode=arcade');
  });
});

test('Back takes back a saved setting, also after opening a link', async ({ page }) => {
  await open(page, '#/mode=arcade');
  await openPanel(page, 'Settings');
  await page.getByRole('switch', { name: 'Turn-based' }).click();
  await page.getByRole('radio', { name: 'Fast' }).check();
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/#\/mode=arcade$/);
  await chooseMode(page, 'Feast');
  await expect(page).toHaveURL(/#\/mode=feast$/);
  await chooseMode(page, 'Arcade');
  await expect(page).toHaveURL(/#\/mode=arcade$/);
});

test('Escape keeps a number that was typed in Settings', async ({ page }) => {
  await open(page);
  await openPanel(page, 'Settings');
  await page.getByLabel('Foods').fill('25');
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(page.locator('.chips')).toHaveText('25 foods');
});
