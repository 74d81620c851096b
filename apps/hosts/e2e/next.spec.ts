import { expect, type Page } from '@playwright/test';
import { BOARD, expectDrawn, playToTheEnd } from './testing/board';
import { run, serve } from './testing/commands';
import { test } from './testing/fixtures';

const NEXT = ['node', 'node_modules/next/dist/bin/next'];

async function whileServing(dir: string, NODE_ENV: string, visit: (url: string) => Promise<void>) {
  await run(dir, [...NEXT, 'build'], { NODE_ENV });
  const { url, stop } = await serve(dir, [...NEXT, 'start', '-H', '127.0.0.1'], { NODE_ENV });
  await visit(url).finally(stop);
}

function measure(page: Page) {
  return page
    .locator('main > *, canvas, [data-snake-score-bar]')
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
}

function countLayoutShifts() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().length;
}

test('installs with no warnings', ({ host }) => {
  expect(host.warnings).toEqual([]);
});

test('a server component reserves its space before any script runs, and plays', ({ page, host }) =>
  whileServing(host.dir, 'production', async (url) => {
    let letScriptsLoad = () => {};
    const held = new Promise<void>((resolve) => (letScriptsLoad = resolve));
    await page.route('**/*.js*', (route) => held.then(() => route.continue()));
    await page.goto(url, { waitUntil: 'commit' });
    await expect(page.getByText('The rest of the page')).toBeVisible();
    await expect(page.locator('[lang=ko] [data-snake-screen]')).toContainText(/[가-힣]/);
    const fromServer = await measure(page);
    expect(fromServer[0].height).toBeGreaterThan(300);

    letScriptsLoad();
    const board = page.locator(BOARD).first();
    await expectDrawn(board);
    expect(await measure(page)).toEqual(fromServer);
    expect(await page.evaluate(countLayoutShifts)).toBe(0);
    await playToTheEnd(board);
  }));

test('it hydrates with no warning', ({ page, host, pageErrors }) =>
  whileServing(host.dir, 'development', async (url) => {
    await page.goto(url);
    for (const board of await page.locator('main > div').all()) await expectDrawn(board);
    expect(pageErrors).toEqual([]);

    await page.goto(`${url}/mismatch`);
    await expect.poll(() => pageErrors.splice(0).join()).toContain('hydrated');
  }));
