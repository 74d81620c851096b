import { expect, test } from '@playwright/test';
import { docsIds, openPreview, visit } from './testing/storybook';

test("the Introduction's Play button is in view at once, and its links lead to pages", async ({
  page,
}) => {
  const docs = await visit(page, 'introduction--docs');
  await expect(docs.getByRole('button', { name: 'Play' })).toBeInViewport({ ratio: 1 });
  const links = await docs
    .locator('.sbdocs-content li a')
    .evaluateAll((all) => all.map((a) => a.getAttribute('href')!));
  const ids = links.map((link) => link.split('/').at(-1)!);
  expect(ids.filter((id) => !docsIds.includes(id))).toEqual(['playground--playground']);
});

test('the controls fit their panel', async ({ page }) => {
  await visit(page, 'api-snakeboard--default');
  const controls = page
    .locator('.docblock-argstable')
    .locator('td, input, select, textarea, button');
  await expect(page.locator('input[name=cols]')).toBeInViewport({ ratio: 1 });
  const edges = await controls.evaluateAll((all) =>
    all.map((it) => it.getBoundingClientRect().right),
  );
  expect(Math.max(...edges)).toBeLessThanOrEqual(1280);
});

for (const [id, name, address] of [
  ['recipes--not-found', 'home', '/'],
  ['api-parts-snakescreen--with-a-link', 'Rules', '/rules'],
  ['api-parts-snakescreen--docs', 'Rules', '/rules'],
]) {
  test(`the link in ${id} keeps the visitor in Storybook`, async ({ page }) => {
    const story = await visit(page, id);
    await story.getByRole('link', { name }).click();
    await expect(story.locator('.story-note')).toHaveText(
      `In your app, this link goes to ${address}`,
    );
    expect(page.url()).toContain(`/${id}`);
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('no docs page scrolls sideways', async ({ page }) => {
    const preview = await openPreview(page);
    for (const id of docsIds) {
      await preview.showDocs(id);
      const tooWide = await page
        .locator('html, .docs-story > div, div:has(> .docblock-argstable)')
        .evaluateAll((all) =>
          all
            .filter((it) => it.scrollWidth > it.clientWidth + 1)
            .map((it) => it.textContent!.trim().slice(-60)),
        );
      expect.soft(tooWide, id).toEqual([]);
    }
  });
});
