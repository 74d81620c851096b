import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Every test also fails on a script error, a missing file, or a request that leaves the folder. */
export const test = base.extend<{ pageErrorCheck: void }>({
  pageErrorCheck: [
    async ({ context, baseURL }, run) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('request', (request) => {
        if (!request.url().startsWith(baseURL!)) faults.push(`requested ${request.url()}`);
      });
      context.on('response', (response) => {
        if (response.status() >= 400) faults.push(`missing ${response.url()}`);
      });
      await run();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const board = (page: Page) => page.locator('[data-snake-board]');
export const stat = (page: Page, name: string) => page.locator(`[data-stat=${name}]`);
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export async function expectStatus(page: Page, status: string) {
  await expect(board(page)).toHaveAttribute('data-status', status);
}

/** Loads the page afresh at a link, and waits for its game. */
export async function open(page: Page, hash = '', status = 'ready') {
  await page.goto('about:blank');
  await page.goto(`./${hash}`);
  await expectStatus(page, status);
}

export async function openPanel(page: Page, name: string) {
  await page.getByRole('navigation').getByRole('button', { name }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
}

export async function closePanel(page: Page) {
  await page.locator('.panel-head button').click();
  await expect(page.locator('dialog')).toHaveCount(0);
}

/** Steers by the pad where there is one, and otherwise by the arrow keys. */
export async function steer(page: Page, direction: string, times = 1) {
  const hasPad = await page.locator('[data-snake-pad]').count();
  for (let i = 0; i < times; i++) {
    if (hasPad) await button(page, direction).tap();
    else await page.keyboard.press(`Arrow${direction}`);
  }
}

/** Asserts that the page passes axe and doesn't scroll. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const { width, height } = page.viewportSize()!;
  const { scrollWidth, scrollHeight } = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { scrollWidth, scrollHeight };
  });
  expect([scrollWidth, scrollHeight]).toEqual([width, height]);
}

/** Food on every free cell, so that each step of a turn-based game scores one. */
export const FULL_BOARD = '#/mode=classic&size=10x5&foods=100&turns=1';

export const result = (page: Page) => page.getByRole('region', { name: 'Result' });

/** Runs a turn-based snake into the top edge. */
export async function die(page: Page) {
  while (!(await result(page).count())) await steer(page, 'Up');
}

/** The entries under one of the demo's keys in storage. */
export function stored(page: Page, name: string) {
  return page.evaluate(
    (key) => JSON.parse(localStorage[key] ?? '{}').state?.entries ?? {},
    `snake-demo:${name}`,
  );
}

export async function chooseMode(page: Page, name: string) {
  await openPanel(page, 'Modes');
  await link(page, name).click();
  await expect(page.locator('dialog')).toHaveCount(0);
}

const readReleased = (name: string) =>
  JSON.parse(readFileSync(new URL(`../src/released/${name}.json`, import.meta.url), 'utf8'));

/** What the first release left in a browser. */
export const RELEASED_STORAGE: Record<string, string> = readReleased('storage');

/** A 3×3 maze, won by going right and then down, after waiting at a wall: 4 moves in 9 ticks. */
export const MAZE_REPLAY = 'S1000nFNySQq2tLa5ubawt7YAAEVw0kd4arj';
