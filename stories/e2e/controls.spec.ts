import { createReplay, encodeReplay } from '@snake/core/replay';
import { expect, test } from '@playwright/test';
import { codeIn, docsIds, openPreview, storyIds, visit } from './testing/storybook';

const BAD_VALUES = { cellSize: -1, style: 'red' };

/** The values that one click or one arrow key can give a control. */
function firstValues({ control, options }) {
  if (control?.type === 'number') return [Number(control.min)];
  if (control?.type === 'boolean') return [false, true];
  if (control?.type === 'inline-check') return [...options.map((option) => [option]), []];
  return options ?? [];
}

async function fillJson(page, name, json) {
  await page
    .getByRole('row', { name: new RegExp(`^${name}`) })
    .getByRole('switch')
    .click();
  await page.locator(`textarea[name=${name}]`).fill(json);
  await page.locator(`textarea[name=${name}]`).blur();
}

test('every control starts on a valid value', async ({ page }) => {
  const preview = await openPreview(page);
  const pages = docsIds.filter((id) => id.startsWith('api-')).map((id) => id.replace(/docs$/, ''));
  for (const prefix of pages) {
    const id = storyIds.find((id) => id.startsWith(prefix))!;
    const { argTypes } = await preview.show(id);
    for (const [key, argType] of Object.entries(argTypes)) {
      const values = firstValues(argType);
      for (const value of values) {
        await preview.set({ [key]: value });
        expect(await page.locator('.story-error').allInnerTexts(), `${id} ${key}`).toEqual([]);
      }
      if (values.length) await preview.reset();
    }
  }
});

test("each page's first story explains a bad value, and recovers", async ({ page }) => {
  const preview = await openPreview(page);
  const pageOf = (id?: string) => id?.split('--')[0];
  for (const id of storyIds.filter((id, i) => pageOf(id) !== pageOf(storyIds[i - 1]))) {
    const { argTypes } = await preview.show(id);
    if (!Object.keys(argTypes).length) continue;
    const [key, value] = Object.entries(BAD_VALUES).find(([key]) => key in argTypes)!;
    await preview.set({ [key]: value });
    await expect(page.locator('.story-error'), id).toContainText(`${key} must be`);
    await preview.reset();
    await expect(page.locator('canvas').first(), id).toBeVisible();
  }
});

test('a docs page explains a typed value, and recovers without a reload', async ({ page }) => {
  const docs = await visit(page, 'api-snakeboard--docs');
  const example = docs.locator('.story').first();
  const cols = docs.locator('input[name=cols]');
  await cols.fill('0');
  await expect(example.getByRole('alert')).toContainText(/cols must be .*2 to 500/);
  await cols.fill('9');
  await expect(example.locator('canvas')).toBeVisible();
  await cols.fill('1');
  await expect(example.getByRole('alert')).toBeVisible();
  await cols.press('Backspace');
  await expect(example.locator('canvas')).toBeVisible();
});

test('the playground shows its help, and keeps its choices over a reload', async ({ page }) => {
  const story = await visit(page, 'playground--playground');
  await expect(page.getByText('Among several, you keep the first.')).toBeVisible();
  await expect(page.getByRole('row', { name: /^twists/ }).getByRole('checkbox')).toHaveCount(25);
  await page.locator('input[name=cols]').fill('25');
  await page.locator('input[name=cols]').press('Backspace');
  await page.locator('input[name=cols]').press('Backspace');
  await expect.poll(() => codeIn(page)).not.toContain('cols');
  await page.getByRole('tab', { name: 'Controls' }).click();
  await page.locator('textarea[name=seed]').fill("it's 50%; a&b=é!");
  await page.getByRole('checkbox', { name: 'powerups' }).check();
  await fillJson(page, 'pieces', '[{ "x": 9, "y": 1, "kind": "shield" }]');
  await fillJson(page, 'labels', '{ "start": "Go, go!" }');
  await page.locator('input[name=snakes]').fill('2');
  await page.locator('input[name=food-count]').fill('4');
  await page.locator('input[name=speed-factor]').pressSequentially('0.95');
  await page.getByRole('checkbox', { name: 'portal' }).check();
  await fillJson(page, 'walls', '[{ "x": 1, "y": 2 }]');
  await page.locator('select[id$=-bots]').selectOption('hard rival');
  await expect(page).toHaveURL(/hard\+rival/);

  await page.reload();
  await expect(story.locator('[data-player]')).toHaveCount(2);
  await expect(story.getByRole('button', { name: 'Go, go!' })).toBeVisible();
  await expect.poll(() => codeIn(page)).toContain('Go, go!');
  const code = await codeIn(page);
  expect(code).toContain('food={{ count: 4 }}');
  expect(code).toContain('speed={{ factor: 0.95 }}');
  expect(code).toContain("twists={['powerups', 'portal']}");
  expect(code).toContain('engine={createEngine([powerups])}');
  expect(code).toContain("it's 50%; a&b=é!");
  expect(code).toContain("kind: 'shield'");
  expect(code).not.toContain('cols');
  expect(code).toContain("bots={[null, createRival('hard')]}");
  expect(code).toContain('walls={[{ x: 1, y: 2 }]}');
});

for (const prop of ['ghost', 'savedGame']) {
  test(`the playground names the controls that a ${prop} overrides`, async ({ page }) => {
    const story = await visit(page, 'playground--playground');
    const text = encodeReplay(createReplay({ seed: 5, cols: 9 }, [{ type: 'start' }]));
    const control = page.locator(`textarea[name=${prop}]`);
    await page.locator('input[name=cols]').fill('30');
    await control.fill('not a replay');
    await expect(story.getByRole('alert')).toContainText(/replay/i);

    await control.fill(text);
    await expect(story.locator('.story-note')).toContainText('have no effect: preset, seed, cols.');
    await expect.poll(() => codeIn(page)).toContain(`decodeReplay('${text}')`);
    expect(await codeIn(page)).not.toContain('cols');

    await page.getByRole('tab', { name: 'Controls' }).click();
    await control.fill('');
    await expect.poll(() => codeIn(page)).toContain('cols={30}');
    await expect(story.locator('.story-note')).toHaveCount(0);
  });
}
