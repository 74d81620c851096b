import { expect, test } from '@playwright/test';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/set-up.mjs';
import { expectToRun, type Apps } from './testing/bare-app';
import { codeIn, openPreview, storyIds, visit } from './testing/storybook';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');

/** Controls at work, with values that are hard to print. */
const CHOICES = {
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

function blocksInPages(): Apps {
  const pages = readdirSync(join(root, 'stories'), { recursive: true, encoding: 'utf8' });
  const blocks = pages
    .filter((name) => name.endsWith('.mdx'))
    .flatMap((name) => [...read('stories', name).matchAll(/^```tsx\r?\n(.*?)^```/gms)]);
  return Object.fromEntries(blocks.map(([, code], i) => [`mdx-block-${i}`, { 'App.tsx': code }]));
}

test('every shown source compiles and mounts in a bare app, and every file is listed', async ({
  page,
}) => {
  const preview = await openPreview(page);
  const apps = blocksInPages();
  const paths: string[] = [];
  for (const id of storyIds) {
    const { source, files = [] } = await preview.show(id);
    expect(source, id).toContain('export default');
    const imported = files.slice(1).map(({ name, code }) => [name, code]);
    apps[id] = { 'App.tsx': source, ...Object.fromEntries(imported) };
    if (files.length) paths.push(files[0].path);
  }
  await preview.show('playground--playground');
  for (const [name, args] of Object.entries(CHOICES)) {
    apps[`playground-${name}`] = { 'App.tsx': await preview.set(args) };
    await preview.reset();
  }
  expect(apps['playground-nested']['App.tsx'].replace(/\s+/g, ' ')).toContain(
    '<SnakeBoard preset="classic" seed={1} snakes={2} food={{ count: 3, ordered: true }} bots={[null, createPathfinder()]} />',
  );

  const listed = [...read('docs/guides/recipes.md').matchAll(/\]\(\.\.\/\.\.\/(.+?)\)/g)].map(
    ([, path]) => path,
  );
  expect(
    paths.filter((path) => !listed.includes(path)),
    'missing from docs/guides/recipes.md',
  ).toEqual([]);
  expect(
    listed.filter((path) => !existsSync(join(root, path))),
    'dead links',
  ).toEqual([]);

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
