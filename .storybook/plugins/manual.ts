import { existsSync, readdirSync, statSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { root } from '../../scripts/set-up.mjs';
import {
  findExampleStories,
  isImage,
  readPage,
  readText,
  resolveFolder,
  type Page,
} from '../manual/find-pages.ts';
import {
  findRunnableExport,
  takesWindowKeys,
  type CodeBlock,
  type Link,
  type MarkdownFile,
} from '../manual/read-markdown.ts';

const PAGE_ID = /^\0?virtual:manual\/(.+)\.js$/;
/** A code block's module is named like a file beside its page, so that Vite compiles its JSX. */
const BLOCK_ID = /^(.+\.md)\.block-(\d+)\.tsx$/;
const ROOT = normalizePath(root);

const isFolder = (path: string): boolean => statSync(join(root, path)).isDirectory();

/** The content of a page that shows a source file, or the files of a folder. */
function readSource(path: string): MarkdownFile {
  const files = isFolder(path)
    ? readdirSync(join(root, path))
        .map((name) => `${path}/${name}`)
        .filter((it) => !isFolder(it) && !isImage(it))
    : [path];
  const blocks = files.map((title) => ({
    title,
    code: readText(title),
    language: extname(title).slice(1),
  }));
  const tags = blocks.map((_, index) => `<CodeBlock index="${index}" />`);
  return { title: path, markdown: [`# ${path}`, ...tags].join('\n\n'), blocks, links: [] };
}

/** Returns the code of a module whose default export is the page's `PageContent`. */
function printPageModule(path: string, pages: Page[]): string {
  const { markdown, blocks, links } = path.endsWith('.md') ? readPage(path) : readSource(path);
  const stories = findExampleStories();
  const imports: string[] = [];

  function addImport(file: string, name = 'default'): string {
    const local = `import${imports.length}`;
    imports.push(`import { ${name} as ${local} } from ${JSON.stringify(posix.join(ROOT, file))};`);
    return local;
  }

  function printExample(block: CodeBlock, index: number): string | undefined {
    const story = stories.get(block.title ?? '');
    if (story) return takesWindowKeys(block.code) ? JSON.stringify(story) : addImport(block.title!);
    const name = path.endsWith('.md') && findRunnableExport(block);
    return name ? addImport(`${path}.block-${index}.tsx`, name) : undefined;
  }

  /** A link to a missing file gets no address. The end-to-end tests report it. */
  function printAddress({ path: target, hash }: Link): string | undefined {
    if (!existsSync(join(root, target))) return undefined;
    if (isImage(target)) return addImport(`${target}?url`);
    if (stories.has(target)) return JSON.stringify(`./?path=/story/${stories.get(target)}`);
    const page = pages.find((it) => it.path === resolveFolder(target));
    return page && JSON.stringify(`./?path=/docs/${page.id}--docs${hash}`);
  }

  const printedBlocks = blocks.map(
    (block, i) => `{ ...${JSON.stringify(block)}, example: ${printExample(block, i)} }`,
  );
  const addresses = links.map((link) => `${JSON.stringify(link.href)}: ${printAddress(link)}`);
  return `${imports.join('\n')}
    export default {
      markdown: ${JSON.stringify(markdown)},
      blocks: [${printedBlocks.join()}],
      addresses: {${addresses.join()}},
    };`;
}

/** Provides the content of the manual's pages, read from the repository's Markdown files. */
export function manualPlugin(pages: Page[]): Plugin {
  return {
    name: 'snake:manual',
    enforce: 'pre',
    resolveId(id) {
      if (PAGE_ID.test(id)) return `\0${id}`;
      if (!BLOCK_ID.test(id)) return null;
      // The development server asks by URL, which begins at the root.
      return id.startsWith(ROOT) ? id : posix.join(ROOT, id);
    },
    load(id) {
      const [, page] = PAGE_ID.exec(id) ?? [];
      if (page) {
        if (!isFolder(page)) this.addWatchFile(join(root, page));
        return printPageModule(page, pages);
      }
      const [, file, index] = BLOCK_ID.exec(id) ?? [];
      if (!file) return null;
      this.addWatchFile(file);
      return readPage(posix.relative(ROOT, file)).blocks[Number(index)]!.code;
    },
  };
}
