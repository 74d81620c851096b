import { posix } from 'node:path';

const CODE_BLOCK = /^( *)(`{3,})(\w*)(?: title="(.+?)")?.*\n([^]*?)^\1\2$/gm;
const LINK = /\]\(([^)\s]+)\)|^\[.+?\]: (\S+)|(?:src|href)="(.+?)"/gm;

export interface CodeBlock {
  code: string;
  language: string;
  title?: string;
}

export interface Link {
  /** As it is written. */
  href: string;
  /** The file or folder, from the repository's root. */
  path: string;
  hash: string;
}

export interface MarkdownFile {
  title: string;
  /** The text, with a `<CodeBlock>` tag in place of each block. */
  markdown: string;
  blocks: CodeBlock[];
  /** The relative links and images. */
  links: Link[];
}

export function readMarkdown(path: string, text: string): MarkdownFile {
  const blocks: CodeBlock[] = [];
  const markdown = text
    .replaceAll('\r\n', '\n')
    .replace(CODE_BLOCK, (_, indent: string, _fence, language, title, body: string) => {
      const code = body.replace(new RegExp(`^${indent}`, 'gm'), '');
      return `${indent}<CodeBlock index="${blocks.push({ code, language, title }) - 1}" />`;
    })
    .replace(/^<!-- table: (\w+) -->$/gm, '<PropsTable of="$1" />');

  const links = [...markdown.replace(/`.*?`/g, '').matchAll(LINK)]
    .map((match) => match[1] ?? match[2] ?? match[3]!)
    .filter((href) => !/^(#|\w+:)/.test(href))
    .map((href) => {
      const [target, hash] = href.split('#');
      const fromRoot = posix.join(posix.dirname(path), target!).replace(/\/$/, '');
      return { href, path: fromRoot, hash: hash ? `#${hash}` : '' };
    });
  const title = /^# (.+)/m.exec(markdown)?.[1]!.replaceAll('`', '') ?? path;
  return { title, markdown, blocks, links };
}

/** The name of the export to show beside a block, if the block can run in the page by itself. */
export function findRunnableExport({ code, language }: CodeBlock): string | undefined {
  const imports = [...code.matchAll(/(?:from|import)[ (]'(.+?)'/g)].map(([, name]) => name!);
  const needsMore =
    imports.some((name) => !/^(react$|@snake\/(core|react))/.test(name)) ||
    // Values that only the reader's app has: declarations, a server, and image files.
    /^declare |fetch\(|['"][^'"\n]+\.(png|svg|jpg|webp)['"]/m.test(code);
  if (language !== 'tsx' || needsMore || takesWindowKeys(code)) return undefined;
  if (/^export default function \w*\(\)/m.test(code)) return 'default';
  const match =
    /^export (?:function ([A-Z]\w*)\(\)|const ([A-Z]\w*) = \(\) =>|const (\w+) = \(?\s*<)/m.exec(
      code,
    );
  return match?.slice(1).find(Boolean);
}

/** A board that listens on the window would stop the arrow keys from scrolling the page. */
export function takesWindowKeys(code: string): boolean {
  return code.includes('keyboard="window"');
}
