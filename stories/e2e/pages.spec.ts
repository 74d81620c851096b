import { expect, test } from '@playwright/test';
import { allIds, openPreview, visit } from './testing/storybook';

test('a link in the manual opens its page, and an example there can be played', async ({
  page,
}) => {
  const docs = await visit(page, 'introduction--docs');
  await docs.locator('.manual a[href$="write-a-twist--docs"]').first().click();
  await expect(page).toHaveURL(/path=\/docs\/docs-.*write-a-twist--docs/);
  await expect(docs.getByRole('heading', { level: 1 })).toHaveText(/twist/i);
  await docs.getByRole('button', { name: 'Play' }).first().click();
  await expect(docs.locator('[data-snake-board]').first()).not.toHaveAttribute(
    'data-status',
    'ready',
  );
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

/** Runs in the page. */
async function readDocsPage() {
  const find = (selector) => [...document.querySelectorAll(`.sbdocs-content ${selector}`)];
  const images = find('.manual img').map((image) =>
    image.decode().then(
      () => [],
      () => image.src,
    ),
  );
  return {
    anchors: find('[id]').map(({ id }) => id),
    hrefs: find('a[href]:not(.story a, .docs-story a)')
      .map((link) => link.getAttribute('href'))
      .filter((href) => !/^https?:|\.(gif|png|svg)$/.test(href)),
    faults: [
      ...find('.story-error').map((it) => it.textContent),
      ...(await Promise.all(images)).flat(),
    ],
  };
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('every page fits, runs its examples, and has working links and images', async ({ page }) => {
    const preview = await openPreview(page);
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    const targets = new Set(allIds);
    const links: { from: string; to: string }[] = [];
    for (const id of allIds.filter((id) => id.endsWith('--docs'))) {
      await preview.showDocs(id);
      const { anchors, hrefs, faults } = await page.evaluate(readDocsPage);
      for (const anchor of anchors) targets.add(`${id}#${anchor}`);
      for (const href of hrefs) {
        links.push({
          from: id,
          to: href.replace(/^#/, `${id}#`).replace(/^(\.\/)?\?path=\/\w+\/|^iframe\.html\?id=/, ''),
        });
      }
      expect.soft([...faults, ...errors.splice(0)], id).toEqual([]);
      const tooWide = await page
        .locator('html, .docs-story > div, div:has(> .docblock-argstable)')
        .evaluateAll((all) =>
          all
            .filter((it) => it.scrollWidth > it.clientWidth + 1)
            .map((it) => it.textContent!.trim().slice(-60)),
        );
      expect.soft(tooWide, id).toEqual([]);
    }
    expect(
      links.filter(({ to }) => !targets.has(to)),
      'dead links',
    ).toEqual([]);
  });
});
