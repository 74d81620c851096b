import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/set-up.mjs';

const index = JSON.parse(readFileSync(join(root, 'storybook-static/index.json'), 'utf8'));
export const allIds: string[] = Object.keys(index.entries);
const shown = Object.values(index.entries).filter(({ tags }) => tags.includes('dev'));

/** Everything that a visitor finds in the sidebar. */
export const storyIds: string[] = shown.filter(({ type }) => type === 'story').map(({ id }) => id);
export const docsIds: string[] = shown.filter(({ type }) => type === 'docs').map(({ id }) => id);

// Axe already checks every story under Vitest, and would triple the time here.
const WITHOUT_AXE = 'globals=a11y.manual:!true';

/** Opens a story or a docs page as a visitor sees it, and returns the frame that it is in. */
export async function visit(page: Page, id: string) {
  await page.goto(`?path=/${id.endsWith('--docs') ? 'docs' : 'story'}/${id}&${WITHOUT_AXE}`);
  const frame = page.frameLocator('#storybook-preview-iframe');
  await expect(frame.locator('.story, .manual').first()).toBeVisible();
  return frame;
}

/** The code in the panel beside a story, on one line. */
export async function codeIn(page: Page) {
  await page.getByRole('tab', { name: 'Code' }).click();
  const code = await page.locator('#storybook-panel-root pre.prismjs:visible').innerText();
  return code.replace(/\s+/g, ' ');
}

/**
 * Opens the preview alone, and drives it with the messages that Storybook's sidebar and controls
 * send. That takes a fraction of the time of loading a page for each story.
 */
export async function openPreview(page: Page) {
  await page.goto(`iframe.html?id=${storyIds[0]}&${WITHOUT_AXE}`);
  await expect(page.locator('.story')).toBeVisible();
  let storyId = storyIds[0];

  /** Resolves with the source that goes to the Code panel, once the story has rendered. */
  function send(message: string, payload: object): Promise<string> {
    return page.evaluate(
      async ([message, payload]) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        const next = (event) => new Promise((resolve) => channel.once(event, resolve));
        const answers = Promise.all([
          next('storybook/docs/snippet-rendered'),
          next('storyFinished'),
        ]);
        channel.emit(message, payload);
        return (await answers)[0].source;
      },
      [message, { storyId, ...payload }] as const,
    );
  }

  return {
    async show(id: string) {
      const message = id === storyId ? 'forceRemount' : 'setCurrentStory';
      storyId = id;
      const source = await send(message, { viewMode: 'story' });
      const story = await page.evaluate(async (storyId) => {
        const { argTypes, parameters } = await window.__STORYBOOK_PREVIEW__.loadStory({
          storyId,
        });
        return { argTypes: parameters.controls?.disable ? {} : argTypes, files: parameters.files };
      }, id);
      return { source, ...story };
    },
    async showDocs(id: string) {
      storyId = id;
      await page.evaluate(async (storyId) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        const rendered = new Promise((resolve) => channel.once('docsRendered', resolve));
        channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
        await rendered;
      }, id);
      await expect(page.locator('#storybook-docs :is(.story, .manual)').first()).toBeVisible();
      await expect(page.locator('.sb-story:not(:has(.story, iframe))')).toHaveCount(0);
    },
    set: (updatedArgs: object) => send('updateStoryArgs', { updatedArgs }),
    reset: () => send('resetStoryArgs', {}),
  };
}
