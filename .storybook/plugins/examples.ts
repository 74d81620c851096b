import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { normalizePath, type Plugin } from 'vite';
import { root } from '../../scripts/set-up.mjs';

const QUERY = '?story';
const ROOT = normalizePath(root);

function localImports(file: string): string[] {
  const code = readFileSync(file, 'utf8');
  const imported = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
  const workers = [...code.matchAll(/new Worker\(new URL\('(.+?)'/g)].map(([, name]) => name!);
  return [...imported, ...workers].filter((name) => name.startsWith('.'));
}

/** Makes `./example?story` a story that runs the file, and shows it with the files it imports. */
export function examplesPlugin(): Plugin {
  return {
    name: 'snake:examples',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const example = id.slice(0, -QUERY.length);
      const paths = new Set([example]);
      for (const path of paths) {
        for (const name of localImports(path)) {
          const found = await this.resolve(name, path);
          paths.add(
            found?.id.split('?')[0] ?? this.error(`${path} imports ${name}, which is missing`),
          );
        }
      }
      const files = [...paths].map((path) => {
        this.addWatchFile(path);
        const name = posix.relative(posix.dirname(example), path);
        return { name, path: posix.relative(ROOT, path), code: readFileSync(path, 'utf8') };
      });
      return `
        import Example from ${JSON.stringify(example)};
        import { exampleStory } from ${JSON.stringify(posix.join(ROOT, '.storybook/source-code/example-story.ts'))};
        export default exampleStory(Example, ${JSON.stringify(files)});`;
    },
  };
}
