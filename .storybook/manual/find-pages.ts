import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { sanitize, storyNameFromExport, toId } from 'storybook/internal/csf';
import { root } from '../../scripts/set-up.mjs';
import { readMarkdown, type MarkdownFile } from './read-markdown.ts';

/** The sidebar's section for a Markdown file is that of the first pattern that matches its path. */
const SECTIONS: [RegExp, string][] = [
  [/^docs\/guides\//, 'Guides/'],
  [/^docs\/reference\//, 'Reference/'],
  [/^(docs\/contributing\/|CONTRIBUTING)/, 'For contributors/'],
  [/^examples\//, 'Example apps/'],
  [/^packages\//, 'Packages/'],
];

export interface Page {
  /** The file or folder that it shows, from the repository's root. */
  path: string;
  id: string;
  title: string;
  /** A page that shows source code is only reached by a link. */
  isInSidebar: boolean;
}

export const isImage = (path: string): boolean => /\.(gif|png|svg|jpg|webp)$/.test(path);
export const readText = (path: string): string => readFileSync(join(root, path), 'utf8');
export const readPage = (path: string): MarkdownFile => readMarkdown(path, readText(path));

function listFiles(folder: string, recursive = false): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive, encoding: 'utf8' })
    .map((name) => posix.join(folder, name.replaceAll('\\', '/')))
    .sort();
}

function findMarkdownFiles(): string[] {
  const readmes = ['packages', 'examples']
    .flatMap((folder) => listFiles(folder))
    .map((folder) => `${folder}/README.md`)
    .filter((path) => existsSync(join(root, path)));
  const others = ['CONTRIBUTING.md', 'CHANGELOG.md'].filter((path) => existsSync(join(root, path)));
  const docs = listFiles('docs', true).filter((path) => path.endsWith('.md'));
  return ['README.md', ...others, ...docs, ...readmes];
}

/** A link to a folder means its README, if it has one. */
export function resolveFolder(path: string): string {
  const readme = posix.join(path, 'README.md');
  return existsSync(join(root, readme)) ? readme : path;
}

/** The id of the story that runs each example, by the path of the example's file. */
export function findExampleStories(): Map<string, string> {
  const stories = new Map<string, string>();
  for (const file of listFiles('stories', true).filter((path) => path.endsWith('.stories.tsx'))) {
    const code = readText(file);
    const title = /title: '(.+?)'/.exec(code)![1]!;
    for (const [, name, from] of code.matchAll(/^import (\w+) from '(.+)\?story'/gm)) {
      const story = new RegExp(`export const (\\w+) = (?:{\\s*\\.\\.\\.)?${name}\\b`).exec(
        code,
      )![1]!;
      stories.set(
        posix.join(posix.dirname(file), `${from}.tsx`),
        toId(title, storyNameFromExport(story)),
      );
    }
  }
  return stories;
}

function toPage(path: string, isInSidebar: boolean): Page {
  if (path === 'README.md') return { path, id: 'introduction', title: 'Introduction', isInSidebar };
  const section = isInSidebar ? (SECTIONS.find(([it]) => it.test(path))?.[1] ?? '') : 'Source/';
  // A slash in a title would make a folder in the sidebar, so a similar character replaces it.
  const name = (isInSidebar ? readPage(path).title : path).replaceAll('/', '\u2215');
  // The sidebar expects a top-level page's id to match its title.
  const id = sanitize(section ? path.replace(/\.md$/, '') : name);
  return { path, id, title: section + name, isInSidebar };
}

/**
 * A page for each Markdown file of the manual, and for each other file that one links to. They are
 * in the order in which a reader of the README first meets a link to them.
 */
export function findPages(): Page[] {
  const manual = findMarkdownFiles();
  const examples = findExampleStories();
  const paths = new Set(['README.md']);
  for (const start of manual) {
    paths.add(start);
    // A set's iterator also visits what is added during the loop.
    for (const page of paths) {
      if (!page.endsWith('.md') || (page !== start && manual.includes(page))) continue;
      for (const { path } of readPage(page).links) {
        const hasPage = existsSync(join(root, path)) && !isImage(path) && !examples.has(path);
        if (hasPage) paths.add(resolveFolder(path));
      }
    }
  }
  return [...paths].map((path) => toPage(path, manual.includes(path)));
}
