// Checks the Markdown files. Every relative link and anchor must resolve. Every ts and tsx block is
// type-checked as a module of its own. A block whose title is a file's path must be a copy of that file,
// which is type-checked with the source.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './set-up.mjs';

const pages = execSync('git ls-files "*.md"', { cwd: root, encoding: 'utf8' }).trim().split('\n');

// Without `repository:false`, the plugin needs a git remote.
run(
  `npx remark ${pages.join(' ')} --use remark-validate-links=repository:false --frail --quiet --no-stdout`,
);

const folder = join(root, 'node_modules/.cache/examples');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

/** @type {string[]} */
const files = [];
for (const page of pages) {
  const text = readFileSync(join(root, page), 'utf8');
  for (const [, path = '', code] of text.matchAll(/^```tsx? title="(.+?)"\r?\n(.*?)^```/gms)) {
    if (code !== readFileSync(join(root, path), 'utf8'))
      throw new Error(`${page} differs from ${path}`);
  }
  for (const { index, 1: extension, 2: code } of text.matchAll(/^```(tsx?)\r?\n(.*?)^```/gms)) {
    // Padded, so that an error's line number is the one in the page.
    const padding = '\n'.repeat(text.slice(0, index).split('\n').length);
    const file = `${page.replaceAll('/', '-')}.${files.length}.${extension}`;
    writeFileSync(join(folder, file), `${padding}${code}\nexport {};\n`);
    files.push(file);
  }
}

// A host that installs from git has the same modules under `snake/`.
const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')).compilerOptions;
const aliases = Object.entries(paths).flatMap(([name, [path]]) =>
  [name, name.slice(1)].map((alias) => [alias, [join(root, path)]]),
);
const config = {
  extends: join(root, 'tsconfig.json'),
  compilerOptions: { noUnusedLocals: false, paths: Object.fromEntries(aliases) },
  files,
  include: [],
};
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
run(`npx tsc --project "${folder}"`);
console.log(`The links in ${pages.length} pages resolve, and ${files.length} examples type-check`);
