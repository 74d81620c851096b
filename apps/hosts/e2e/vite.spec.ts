import { expect } from '@playwright/test';
import { BOARD, expectStatus, playToTheEnd } from './testing/board';
import { run, serve } from './testing/commands';
import { ON_LOOPBACK, test, VITE } from './testing/fixtures';

test('installs from the tarballs with no warnings, and one copy of the core', async ({ host }) => {
  expect(host.warnings).toEqual([]);
  const copies = await run(host.dir, ['npm', 'ls', '@snake/core', '--all', '--parseable']);
  expect(copies.trim().split('\n')).toHaveLength(1);
});

test('type-checks against the built declarations', async ({ host }) => {
  expect(await run(host.dir, ['node', 'node_modules/typescript/bin/tsc'])).toBe('');
});

test('plays on the dev server, with React Compiler on 19, and reports the end once', async ({
  page,
  host,
  versions,
}) => {
  const { url, stop } = await serve(host.dir, [...VITE, ...ON_LOOPBACK]);
  try {
    await page.goto(url);
    await expect(page.getByRole('heading')).toContainText(`React ${versions.react ?? '19.'}`);
    await playToTheEnd(page.locator(BOARD));
    await expect(page.getByText('Endings: 1')).toBeVisible();
    await expect(page.getByText('Status: over')).toBeVisible();
    await expect(page.getByText(/^Ticks: [1-9]/)).toBeVisible();
    const served = await (await page.request.get(`${url}/src/app.tsx`)).text();
    expect(served.includes('compiler-runtime')).toBe(!versions.react);
    await page.close();
  } finally {
    await stop();
  }
});

test("StrictMode doesn't change the speed", async ({ page, site }) => {
  await page.clock.install({ time: 0 });
  await page.goto(site);
  const board = page.locator(BOARD);
  await expectStatus(board, 'ready');
  await page.clock.pauseAt(3_600_000);

  await board.press('ArrowRight');
  await page.clock.runFor(5.5 * 135);
  await expect(page.getByText(/^Ticks/)).toHaveText('Ticks: 5');
});

test("mounts quietly and plays in the host's own jsdom tests", async ({ host }) => {
  const vitest = ['node', 'node_modules/vitest/vitest.mjs', 'run', '--reporter=verbose'];
  const output = await run(host.dir, [...vitest, '--testTimeout=120000']);
  expect(output).toContain('3 passed');
  expect(output).not.toMatch(/stderr|stdout|not implemented|warning/i);
});
