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
  steer,
  test,
} from './helpers';

test('opens ready, and one key or tap plays a whole game @both', async ({ page, hasTouch }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page);
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  if (hasTouch) await page.locator('[data-snake-field]').tap({ position: { x: 20, y: 20 } });
  else await page.keyboard.press('ArrowRight');
  await expectStatus(page, 'over');
  await expect(page.locator('[data-snake-screen]')).toContainText('Hit a wall');

  await button(page, 'Play again').click();
  await expect(page.getByRole('region', { name: 'Result' })).toBeHidden();
  await expect(stat(page, 'length')).toHaveText('Length 3');
});

test('a record is kept, shared, watched and beaten as a ghost @both', async ({ page, context }) => {
  await open(page, FULL_BOARD);
  await steer(page, 'Up', 3);
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result.locator('dl')).toHaveText('Score2New best!2');
  await expectAccessible(page);
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const address = await clipboard(page);

  await page.reload();
  await expect(stat(page, 'best')).toHaveText('Best 2');
  await openPanel(page, 'Records');
  await expect(page.locator('.record')).toContainText(['2 pointsClassic10×5 · 100 foods']);
  await expectAccessible(page);
  await link(page, 'Watch').click();
  await expect(page).toHaveURL(address);
  await page.close();

  const friend = await context.newPage();
  await friend.goto(address);
  await expect(friend.locator('[data-snake-replay]')).toContainText('Score 2');
  await expectAccessible(friend);
  await link(friend, 'Race').click();
  await expect(stat(friend, 'ghost')).toHaveText('Ghost 2');
  await steer(friend, 'Right');
  await steer(friend, 'Up', 3);
  await expect(friend.locator('.result dl')).toHaveText('Score3New best!3');
});

test('a game that is cut off comes back paused, and goes on @both', async ({ page, context }) => {
  await open(page, FULL_BOARD);
  await steer(page, 'Right', 2);
  await expect(stat(page, 'score')).toHaveText('Score 2');
  await page.close({ runBeforeUnload: true });
  if (!page.isClosed()) await page.waitForEvent('close');

  const next = await context.newPage();
  await open(next, '', 'paused');
  await expect(stat(next, 'score')).toHaveText('Score 2');
  await expectAccessible(next);
  await button(next, 'Resume').click();
  await steer(next, 'Up', 3);
  await expect(next.locator('.result dl')).toHaveText('Score4New best!4');
  await next.reload();
  await expectStatus(next, 'ready');
});

test('a panel pauses the game, and giving it up keeps its score', async ({ page }) => {
  await open(page, FULL_BOARD);
  await steer(page, 'Right', 3);
  await openPanel(page, 'Records');
  await expectStatus(page, 'paused');
  await closePanel(page);
  await button(page, 'New game').click();
  await expectStatus(page, 'ready');
  await expect(stat(page, 'best')).toHaveText('Best 3');
});

test('the daily makes a streak, which a missed day ends', async ({ page }) => {
  const card = page.locator('.daily-card');
  for (const [day, streak] of [
    ['01', 1],
    ['02', 2],
    ['04', 1],
  ]) {
    await page.clock.setFixedTime(`2031-03-${day}T12:00Z`);
    await open(page, '#/mode=daily&turns=1');
    await expect(page.locator('.chips')).toContainText(`2031-03-${day}`);
    await expect(card).toContainText('Finish a game');
    while ((await board(page).getAttribute('data-status')) !== 'over') await steer(page, 'Up');
    await expect(card).toContainText(`${streak}-day streak`);
  }
});

test('two people share a keyboard, and the winner is named', async ({ page }) => {
  await open(page, '#/mode=party&size=60x5&foods=0');
  await expectAccessible(page);
  await page.keyboard.press('KeyW');
  await expect(page.locator('[data-snake-screen]')).toContainText('Player 1 wins!');
});

test('a person who is out has their result while the rivals go on', async ({ page }) => {
  await open(page, '#/mode=rivals&rivals=3&skill=hard&turns=1');
  while (!(await page.locator('.result').count())) await steer(page, 'Up');
  await expect(link(page, 'Watch')).toBeVisible();
  await expect(button(page, 'Play again')).toBeVisible();
});

test('the autopilot can be taken over, handed back and run to a full board @both', async ({
  page,
}) => {
  await open(page, '#/mode=autopilot&turns=1', 'playing');
  await expectAccessible(page);
  await button(page, 'Take over').click();
  await expect(page.getByText('Your turn')).toBeVisible();
  await button(page, 'Hand back').click();

  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await expectStatus(page, 'won');
  await expect(page.locator('progress')).toHaveAttribute('value', '100');
  await expect(stat(page, 'length')).toHaveText('Length 255');
  await openPanel(page, 'Records');
  await expect(page.getByText('No records yet')).toBeVisible();
});

test('whoever takes over steers the snake', async ({ page }) => {
  await open(page, '#/mode=autopilot', 'playing');
  await button(page, 'Take over').click();
  // One of the two is a legal turn, whichever way the bot was heading.
  await steer(page, 'Up');
  await steer(page, 'Left');
  await expectStatus(page, 'over');
  await expect(page.locator('.watch')).toHaveAttribute('data-driver', 'person');
});

test('the maze bot finds the way out', async ({ page }) => {
  await open(page, '#/mode=solver&size=41x41', 'playing');
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await expectStatus(page, 'won');
  await expect(page.locator('.result dl')).toHaveText(/^Moves\d{2,}$/);
});
