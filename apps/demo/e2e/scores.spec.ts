import {
  button,
  die,
  expect,
  expectAccessible,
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

test('a maze counts the cells moved, in a game, its record, its replay and its ghost', async ({
  page,
}) => {
  await open(page, `#/mode=maze&size=3x3&turns=1&race=${MAZE_REPLAY}`);
  await expect(stat(page, 'ghost')).toHaveText('Ghost 4');
  await steer(page, 'Right', 6);
  await expect(stat(page, 'moves')).toHaveText('Moves 2');
  await page.reload();
  await expect(stat(page, 'moves')).toHaveText('Moves 2');
  await button(page, 'Resume').click();
  await steer(page, 'Down', 2);
  await expect(result(page)).toContainText('You tied with the ghost.Moves4New best!4');
  await link(page, 'Watch').click();
  await expect(page.locator('[data-snake-replay]')).toBeVisible();
  await expect(stat(page, 'moves')).toHaveText('Moves 4');
});

test('wrapping and Maze don’t go together, though a link to them opens', async ({ page }) => {
  await open(page, '#/mode=maze');
  await openPanel(page, 'Settings');
  await page.getByRole('switch', { name: 'Wrap around' }).check();
  await expect(page.getByRole('alert')).toContainText('don’t go together');
  await expect(page).toHaveURL(/#\/mode=maze$/);
  await open(page, '#/mode=maze&wrap=1');
  await expect(page.locator('.mode-card')).toContainText('don’t go together');
});

test.describe('in America', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('an evening’s record has that evening’s date', async ({ page }) => {
    await page.clock.setFixedTime('2031-03-09T04:00Z');
    await open(page, FULL_BOARD);
    await die(page);
    await openPanel(page, 'Records');
    await expect(page.locator('.record')).toContainText('Mar 8, 2031');
  });
});

test('people who play together each have their score, and 0 is no record @both', async ({
  page,
}) => {
  await open(page, '#/mode=party&size=60x5&foods=0');
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('[data-snake-screen]')).toContainText('Player 2 wins!');
  await expect(result(page).locator('dl > div')).toHaveText(['Player 10', 'Player 20']);
  await expect(result(page).locator('[data-gold]')).toHaveText('Player 20');
  await expect(page.locator('[data-guarded]')).toHaveCount(0);
  await expectAccessible(page);
});

test('key hints show each snake, and the letters on this keyboard', async ({ page }) => {
  await page.addInitScript(() => {
    const azerty = new Map([
      ['KeyW', 'z'],
      ['KeyA', 'q'],
    ]);
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => azerty } });
  });
  await open(page, '#/mode=party');
  await expect(page.locator('.key-hints dd').nth(1)).toHaveText('ZQSD');

  const colours = () =>
    page.locator('.key-hints canvas').evaluateAll((canvases: HTMLCanvasElement[]) =>
      canvases.map((canvas) => {
        const { width, height } = canvas;
        const [red, , blue] = canvas
          .getContext('2d')!
          .getImageData(width * 0.42, height / 2, 1, 1).data;
        return red > blue ? 'warm' : 'cool';
      }),
    );
  await expect.poll(colours).toEqual(['cool', 'warm']);
});

test('a race says who won', async ({ page }) => {
  await open(page, FULL_BOARD);
  await steer(page, 'Right');
  await die(page);
  await link(page, 'Race').click();
  await expect(stat(page, 'ghost')).toHaveText('Ghost 3');
  await die(page);
  await expect(result(page)).toContainText('The ghost wins.');
  await button(page, 'Play again').click();
  await steer(page, 'Right', 2);
  await die(page);
  await expect(result(page)).toContainText('You beat the ghost!');
});

test.describe('in Korean', () => {
  test.use({ locale: 'ko-KR' });

  test('a broken link and a broken level are explained in full, with no English', async ({
    page,
  }) => {
    await page.goto(`./#/replay=${MAZE_REPLAY.slice(0, -4)}`);
    await expect(page.getByRole('alert')).toHaveText(
      '링크 끝부분이 잘렸어요. 전체를 복사해 주세요.',
    );
    await openPanel(page, '맵 만들기');
    await page.getByRole('tab', { name: '텍스트' }).click();
    await page.getByLabel('맵 텍스트').fill('..\n.x');
    await expect(page.getByRole('tabpanel')).toContainText(/"x".*#.*\$/);
    // Keys are named as they are printed, with a capital.
    await expect(page.getByRole('dialog')).not.toContainText(/\b[a-z]{3}/);
  });
});
