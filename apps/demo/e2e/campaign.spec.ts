import { STAGES } from '../src/stages/stages';
import { linkTo, playSolution, SOLUTIONS, stepsOf } from './campaign-helpers';
import {
  board,
  button,
  closePanel,
  expect,
  expectAccessible,
  expectStatus,
  link,
  open,
  openPanel,
  result,
  stat,
  steer,
  stored,
  test,
} from './helpers';

const [first, second] = STAGES;
const puzzle = STAGES.find(({ kind }) => kind === 'puzzle');
const duel = STAGES.find(({ kind }) => kind === 'duel');
const stars = (part, name) => part.getByRole('img', { name: `${name} stars`, exact: true });

test('a newcomer finds the campaign, earns stars by the clock, and goes on', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.clock.install();
  await open(page);
  expect(`${scripts}`).not.toContain('campaign');
  await link(page, 'Campaign').click();
  await expect(page.locator('.trail a')).toHaveCount(40);
  expect(`${scripts}`).toContain('campaign');
  await expect(page.getByRole('link', { name: 'Start here' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Steer with these keys')).toBeVisible();

  await page.clock.pauseAt(Date.now() + 60_000);
  await playSolution(page, first);
  await expect(stars(result(page), '3 of 3')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(`Snake · 2. ${second.name.en}`);

  await page.goBack();
  await expect(page).toHaveTitle(`Snake · 1. ${first.name.en}`);
  await page.goBack();
  await expect(stars(page, '3 of 120')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Up next' })).toContainText(second.name.en);

  await page.locator(`[data-stage='${duel.number}']`).click();
  await expectStatus(page, 'ready');
  await playSolution(page, duel);
  await expect(stars(result(page), '3 of 3')).toBeVisible();
  expect(Object.keys(await stored(page, 'campaign'))).toEqual(['1', `${duel.number}`]);
  expect([await stored(page, 'records'), await stored(page, 'games')]).toEqual([{}, {}]);
});

test('a puzzle is undone after a death, solved, watched and raced @both', async ({
  page,
  isMobile,
}) => {
  await open(page, linkTo(puzzle));
  const { way } = stepsOf(puzzle)[0];
  let moves = 0;
  for (; (await board(page).getAttribute('data-status')) !== 'over'; moves++)
    await steer(page, way);
  for (const key of ['Enter', 'z']) {
    await expectStatus(page, 'over');
    if (isMobile) await board(page).getByRole('button', { name: 'Undo' }).tap();
    else await page.keyboard.press(key);
    await expect(stat(page, 'moves')).toHaveText(`Moves ${moves - 1}`);
    await steer(page, way);
  }
  await (isMobile ? button(page, 'Restart').tap() : page.keyboard.press('r'));
  await expectStatus(page, 'ready');

  await playSolution(page, puzzle);
  await expect(stars(result(page), '3 of 3')).toBeVisible();
  await expectAccessible(page);

  if (isMobile) await page.getByRole('button', { name: 'Your best' }).tap();
  await link(page, 'Watch').click();
  await expect(page.locator('[data-snake-replay]')).toBeVisible();
  await link(page, 'Race').click();
  await expectStatus(page, 'ready');
  await playSolution(page, puzzle);
  await expect(result(page)).toContainText('You tied with the ghost.');
});

test('a bad stage leads to the map, which shows what another tab earns @phone', async ({
  page,
  context,
}) => {
  await page.goto('./#/mode=campaign&stage=41');
  await expect(page.getByRole('alert')).toHaveText(
    'There is no stage “41”. The stages go from 1 to 40.',
  );
  await link(page, 'Back to the map').tap();
  await expect(stars(page, '0 of 120')).toBeVisible();

  const other = await context.newPage();
  await other.goto('./icon.svg');
  await other.evaluate(
    (entries) =>
      localStorage.setItem(
        'snake-demo:campaign',
        JSON.stringify({ state: { entries }, version: 1 }),
      ),
    SOLUTIONS,
  );
  await other.close();
  await expect(stars(page, '120 of 120')).toBeVisible();
  await expectAccessible(page);

  await page.locator(`[data-stage='40']`).tap();
  await openPanel(page, 'Code');
  await expect(page.locator('.code')).toContainText('createRival');
  await closePanel(page);
  await button(page, '한국어').tap();
  await expect(page.getByRole('heading', { name: STAGES[39].name.ko })).toBeVisible();
  for (const [width, height] of [
    [320, 568],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [
      board(page),
      page.locator('[data-snake-pad]'),
      page.locator('.objectives'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.98 });
    }
  }
});
