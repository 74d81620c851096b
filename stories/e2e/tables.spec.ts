import { expect, test } from '@playwright/test';
import { twistNames } from '@snake/core';
import * as online from '@snake/online';
import * as library from '@snake/react';
import { docsIds, openPreview } from './testing/storybook';

const WORDS = {
  'food.count': ['0 to 1,000'],
  'food.at': ['Cell[]', 'x, y'],
  'speed.tickMs': ['135'],
  'maze.algorithm': ['backtracker', 'binary-tree', 'sidewinder'],
  snakes: ['cells', 'direction', "'left'", 'length'],
  keys: ['up', 'down', 'pause', 'start'],
  labels: ['every label'],
  stats: ["'score'", "'length'", "'eaten'", "'best'"],
  twists: twistNames,
  pieces: ['kind'],
  'food.varieties': ['name', 'chance'],
  gamepad: ['boolean'],
  onPlayerOut: ['PlayerResult'],
  theme: [...library.themeNames, 'colors', 'player8', 'glyphs'],
};

test("the board's table gives each option's fields and values", async ({ page }) => {
  const preview = await openPreview(page);
  await preview.showDocs('api-snakeboard--docs');
  await expect(page.getByText('A whole game of Snake.')).toBeVisible();
  for (const [name, words] of Object.entries(WORDS)) {
    const row = page.locator(`.docblock-argstable tr:has(> td:first-child :text-is("${name}"))`);
    const text = (await row.locator('> td:nth-child(-n + 3)').allInnerTexts()).join(' ');
    expect(
      words.filter((word) => !text.includes(word)),
      name,
    ).toEqual([]);
  }
});

test('every component and every hook for a game has a clean table', async ({ page }) => {
  const preview = await openPreview(page);
  for (const name of Object.keys({ ...library, ...online }).filter((name) =>
    /^(Snake[A-Z]|use.*(Game|Room)$)/.test(name),
  )) {
    const id = docsIds.find((id) => id.endsWith(`-${name.toLowerCase()}--docs`));
    expect(id, `a page under API for ${name}`).toBeDefined();
    await preview.showDocs(id!);
    const rows = page.locator('.docblock-argstable > tbody > tr:has(> td:nth-child(3))');
    await expect(rows.first()).toBeVisible();

    const text = (await rows.allInnerTexts()).join('\n');
    expect(text, `React's internals in ${name}`).not.toMatch(
      /^(ref|key)\b|RefAttributes|HTMLAttributes|ReactPortal|\$\$typeof|_owner/m,
    );
    expect(text, `doubled quotes in ${name}`).not.toMatch(/"'|'"|""/);
    expect(text, `buttons that set a refused value in ${name}`).not.toMatch(/Set (number|object)/);
  }
});

test("the labels' table gives each label's default and meaning", async ({ page }) => {
  const preview = await openPreview(page);
  await preview.showDocs('api-labels--docs');
  const rows = (await page.locator('#storybook-docs tbody tr').allInnerTexts()).map((row) =>
    row.split('\t'),
  );
  expect(rows.map(([name]) => name).sort()).toEqual(Object.keys(library.koreanLabels).sort());
  expect(rows.filter(([, text, meaning]) => !text || !meaning)).toEqual([]);
  const defaults = Object.fromEntries(rows);
  expect(defaults).toMatchObject({ board: 'Snake', timeUp: "Time's up", stepBack: 'Step back' });
});
