import { gzipSync } from 'node:zlib';
import {
  board,
  button,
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

for (const locale of ['en-US', 'ko-KR']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the first game needs at most 162 kB of gzipped JavaScript', async ({ page }) => {
      const scripts: Promise<Buffer>[] = [];
      page.on(
        'response',
        (response) => response.url().endsWith('.js') && scripts.push(response.body()),
      );
      await open(page);
      await steer(page, 'Up');
      await expect(page.locator('.result')).toBeVisible();

      const bytes = (await Promise.all(scripts)).reduce((sum, js) => sum + gzipSync(js).length, 0);
      console.log(`The first game in ${locale}: ${bytes} bytes`);
      expect(`${await Promise.all(scripts)}`).not.toMatch(/Push a crate|<linearGradient/);
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThanOrEqual(162_000);
    });
  });
}

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('it speaks Korean until it is switched, and remembers that @both', async ({ page }) => {
    await open(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
    await expect(stat(page, 'score')).toHaveText('점수 0');
    await expect(page).toHaveTitle('스네이크 · 클래식');
    await button(page, 'English').click();
    await expect(stat(page, 'score')).toHaveText('Score 0');
    await page.reload();
    await expect(page).toHaveTitle('Snake · Classic');
  });
});

test.describe('once it has been visited', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it can be installed, and works offline', async ({ page, context }) => {
    await open(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await context.newCDPSession(page);
    const { url, errors, data } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { icons, ...manifest } = JSON.parse(data!);
    expect(manifest).toMatchObject({ display: 'standalone', start_url: './', scope: './' });
    expect(icons).toHaveLength(3);
    for (const { src } of icons)
      await expect(await page.request.get(`${new URL(src, url)}`)).toBeOK();

    await context.setOffline(true);
    await open(page, '#/mode=autopilot', 'playing');
    await open(page, '#/mode=mix');
    await button(page, '한국어').click();
    await openPanel(page, '설정');
  });
});

test('a bad link says what is wrong, and offers a normal game @both', async ({ page }) => {
  await page.goto('./#mode=classic&speed=<b>warp</b>');
  await expect(page.getByRole('alert')).toContainText('“speed” can’t be “<b>warp</b>”');
  await expectAccessible(page);
  await link(page, 'Play a normal game').click();
  await expectStatus(page, 'ready');
});

test('damaged data is set aside, and the rest loads', async ({ page }) => {
  await open(page, FULL_BOARD);
  await steer(page, 'Up', 3);
  await expectStatus(page, 'over');
  await page.evaluate(() => localStorage.setItem('snake-demo:preferences', '{"state":{"ent'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  await expect(stat(page, 'best')).toHaveText('Best 2');
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage['snake-demo:preferences:damaged:1'])).toBe(
    '{"state":{"ent',
  );
});

test('with storage blocked, it plays and says that nothing is kept', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await open(page, FULL_BOARD);
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await steer(page, 'Up', 3);
  await expect(stat(page, 'best')).toHaveText('Best 2');
});

test('the board and the pad fit a phone or a tablet, either way up @phone', async ({ page }) => {
  for (const mode of [
    'classic',
    'feast',
    'classic&size=8x40&wrap=1&turns=1&speed=fast&twists=portal,bricks,twin,poison,bonus,drift',
  ]) {
    await open(page, `#/mode=${mode}`);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [820, 1180],
      [1180, 820],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [
        board(page),
        page.locator('[data-snake-pad]'),
        page.getByRole('navigation'),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await expectAccessible(page);
});
