import {
  button,
  clipboard,
  die,
  expect,
  expectAccessible,
  expectStatus,
  link,
  open,
  openPanel,
  stat,
  steer,
  stored,
  test,
} from './helpers';

test('twists are blended in Modes, and a refused pair is explained @both', async ({ page }) => {
  await open(page, '#/mode=party');
  await openPanel(page, 'Modes');
  const twist = (name: string) => page.getByRole('checkbox', { name, exact: true });
  const play = link(page, 'Play in Together');
  await twist('Hunger').check();
  await twist('Trail').check();
  await expect(page.getByRole('alert')).toContainText('Hunger and Trail don’t go together');
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(play).toBeHidden();

  await button(page, 'Shuffle').click();
  await expect(play).toHaveAttribute('href', /twists=\w+(,\w+){1,3}$/);
  await button(page, 'Clear').click();
  await twist('Mines').check();
  await twist('Portal').check();
  await play.click();
  await expect(page).toHaveURL(/#\/mode=party&twists=mines,portal$/);
  await expectStatus(page, 'ready');
  await expectAccessible(page);
  expect(await stored(page, 'links')).not.toHaveProperty('party');
});

test('a game with an added twist is kept, recorded, watched and raced', async ({ page }) => {
  await open(page, '#/mode=classic&size=10x7&foods=100&twists=layers&turns=1');
  await expect(page.locator('.listed')).toContainText('Eating switches your layer');
  await steer(page, 'Up');
  await expect(stat(page, 'score')).toHaveText('Score 1');
  await page.reload();
  await expectStatus(page, 'paused');
  await button(page, 'Resume').click();
  await die(page);

  // This page hasn't loaded the twist, and must still read the record.
  await open(page, '#/mode=classic');
  await openPanel(page, 'Records');
  await expect(page.locator('.record')).toContainText(/3 points.*Layers/);
  await link(page, 'Watch').click();
  await expect(page.locator('[data-snake-replay] canvas')).toBeVisible();
  await link(page, 'Race').click();
  await expect(stat(page, 'ghost')).toHaveText('Ghost 3');
  await openPanel(page, 'Code');
  await button(page, 'Copy code').click();
  await expect.poll(() => clipboard(page)).toContain('createEngine([layers])');
});

test('bots play added twists', async ({ page }) => {
  await open(page, '#/mode=autopilot&size=9x9&twists=locks', 'playing');
  await expect(stat(page, 'score')).toHaveText(/Score [1-9]/);
  await open(page, '#/mode=rivals&twists=mirror,mines&speed=turbo');
  await steer(page, 'Up');
  await expect(page.locator('.result')).toBeVisible();
});

test('the daily mix is the day’s, and counts for the streak', async ({ page }) => {
  await page.clock.setFixedTime('2031-06-07T12:00Z');
  await open(page, '#/mode=mix&turns=1');
  await expect(page.locator('.chips li')).toHaveText([
    '2031-06-07',
    'Mines',
    'Bricks',
    'Turn-based',
  ]);
  await die(page);
  await expect(page.locator('.daily-card b')).toHaveText('1-day streak');
  await expect(link(page, 'Watch')).toHaveAttribute('href', /mode=mix&day=2031-06-07/);
});
