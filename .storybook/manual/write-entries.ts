import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/set-up.mjs';
import type { Page } from './find-pages.ts';

const FOLDER = join(root, 'stories/generated');

function printEntry({ path, id, title, isInSidebar }: Page): string {
  return `import { Meta } from '@storybook/addon-docs/blocks';
import { ManualPage } from '../../.storybook/manual/manual-page.tsx';
import content from ${JSON.stringify(`virtual:manual/${path}.js`)};

<Meta id="${id}" title="${title.replaceAll('"', '&quot;')}" tags={${isInSidebar ? '[]' : "['!dev']"}} />

<ManualPage {...content} />
`;
}

/**
 * Storybook only makes pages from MDX files, so this writes a small one for each page. They hold
 * no text, and Git ignores them. Unchanged files are left alone, since a running Storybook watches them.
 */
export function writeEntries(pages: Page[]): void {
  const entries = new Map(
    pages.map((page, i) => [`${String(i).padStart(3, '0')}-${page.id}.mdx`, printEntry(page)]),
  );
  mkdirSync(FOLDER, { recursive: true });
  for (const name of readdirSync(FOLDER)) {
    if (readFileSync(join(FOLDER, name), 'utf8') === entries.get(name)) entries.delete(name);
    else rmSync(join(FOLDER, name));
  }
  for (const [name, text] of entries) writeFileSync(join(FOLDER, name), text);
}
