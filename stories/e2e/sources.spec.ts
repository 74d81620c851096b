import { expect, test } from '@playwright/test';
import { createEngine } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { mines } from '@snake/core/twists';
import * as online from '@snake/online';
import * as library from '@snake/react';
import * as draw from '@snake/react/draw';
import { expectToRun, type Apps } from './testing/bare-app';
import { codeIn, openPreview, storyIds, visit } from './testing/storybook';

const engine = createEngine([mines]);

/** Values of the controls that are hard to print as code. */
const CHOICES = {
  twists: { twists: ['portal', 'locks', 'mines'], theme: 'reefTheme' },
  ghost: {
    ghost: createReplays(engine).encodeReplay(
      createReplays(engine).createReplay({ seed: 1, twists: ['mines'] }, []),
    ),
  },
  nested: { snakes: 2, 'food-count': 3, 'food-ordered': true, bots: 'pathfinder', ghost: '' },
  awkward: {
    seed: 'a "b" &amp; {c} \\',
    storageKey: 'two\nlines `${here}` \\',
    labels: { start: "Let's </go>" },
    walls: [{ x: 1, y: 1 }],
    twists: ['portal'],
    wrap: false,
  },
};

test("every export has a story, and every story's code compiles and mounts in a bare app", async ({
  page,
}) => {
  const preview = await openPreview(page);
  const apps: Apps = {};
  for (const id of storyIds) {
    const { source, files = [] } = await preview.show(id);
    expect(source, id).toContain('export default');
    const imported = files.slice(1).map(({ name, code }) => [name, code]);
    apps[id] = { 'App.tsx': source, ...Object.fromEntries(imported) };
  }
  await preview.show('playground--playground');
  for (const [name, args] of Object.entries(CHOICES)) {
    apps[`playground-${name}`] = { 'App.tsx': await preview.set(args) };
    await preview.reset();
  }
  expect(apps['playground-nested']['App.tsx'].replace(/\s+/g, ' ')).toContain(
    '<SnakeBoard preset="classic" seed={1} snakes={2} food={{ count: 3, ordered: true }} bots={[null, createPathfinder()]} />',
  );

  const shown = storyIds.map((id) => apps[id]['App.tsx']).join();
  const used = (name: string) => new RegExp(`\\b${name}\\b`).test(shown);
  const exported = Object.keys({ ...library, ...draw, ...online });
  expect(
    exported.filter((name) => /^(Snake|use|draw|create|prepare)|Theme$/.test(name) && !used(name)),
    'components, hooks, drawing functions and themes with no story',
  ).toEqual([]);
  expect(
    library.themeNames.filter((name) => !shown.includes(`theme="${name}"`)),
    'named themes with no story',
  ).toEqual([]);
  for (const entry of ['@snake/react/mini', '@snake/element'])
    expect(shown).toContain(`'${entry}'`);

  await expectToRun(page, apps);
});

test('the Code panel follows the controls, from one bot to another too', async ({ page }) => {
  await visit(page, 'games-several-snakes--easy-rival');
  await expect.poll(() => codeIn(page)).toContain("bots={[null, createRival('easy')]}");
  await page.getByRole('tab', { name: 'Controls' }).click();
  await page.locator('select[id$=-bots]').selectOption('hard rival');
  await expect.poll(() => codeIn(page)).toContain("bots={[null, createRival('hard')]}");
});

test('the code on a docs page follows its table', async ({ page }) => {
  const docs = await visit(page, 'api-snakeboard--docs');
  await docs.getByText('Show code').first().click();
  await docs.locator('input[name=cols]').pressSequentially('15');
  await expect(docs.locator('pre.prismjs').first()).toContainText('cols={15}');
});

test('a recipe opens on its code, with each file in a block of its own', async ({ page }) => {
  await visit(page, 'recipes--css-variables');
  const code = page.locator('#storybook-panel-root pre.prismjs:visible');
  await expect(code).toContainText('function BrandTheme');
  await expect(code).not.toContainText('--snake-frame');
  await page.getByRole('tab', { name: 'Other files' }).click();
  await expect(code).toContainText('--snake-frame');

  await page.getByRole('link', { name: 'Playground' }).click();
  await expect(page.locator('input[name=cols]')).toBeVisible();
  await page.getByRole('link', { name: 'Your own renderer' }).click();
  await expect(code).toContainText('function SvgSnake');

  const docs = await visit(page, 'recipes--docs');
  const css = docs.locator('pre.prismjs', { hasText: '--snake-frame' });
  await expect(css).toBeVisible();
  await expect(css).not.toContainText('import');
});
