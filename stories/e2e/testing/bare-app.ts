import { expect, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../../scripts/set-up.mjs';

/** The files of each app, by their names. `App.tsx` is the one that is mounted. */
export type Apps = Record<string, Record<string, string>>;

// No `paths`, so the library comes from its built packages, as a host gets it.
const compilerOptions = {
  target: 'ES2022',
  module: 'ESNext',
  moduleResolution: 'bundler',
  jsx: 'react-jsx',
  types: ['vite/client'],
  strict: true,
  noUnusedLocals: true,
  skipLibCheck: true,
  noEmit: true,
};

const MAIN = `
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import App from './App';

export function mount(element: Element) {
  const root = createRoot(element);
  flushSync(() => root.render(<StrictMode><App /></StrictMode>));
  return root;
}`;

function write(folder: string, apps: Apps) {
  const files: string[] = [];
  for (const [app, sources] of Object.entries(apps)) {
    for (const [name, code] of Object.entries({ ...sources, 'main.tsx': MAIN })) {
      const file = join(folder, app, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, code);
    }
    files.push(join(folder, app, 'main.tsx'));
  }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  return files;
}

/** Mounts an app in place of the last one. Runs in the page. */
async function mount({ app, hasCss }) {
  window.root?.unmount();
  document.body.innerHTML = '<div></div>';
  if (hasCss) {
    const link = Object.assign(document.createElement('link'), {
      rel: 'stylesheet',
      href: `${app}/main.css`,
    });
    await new Promise((loaded) => document.body.append(Object.assign(link, { onload: loaded })));
  }
  window.root = (await import(`/bare/${app}/main.js`)).mount(document.body.firstChild);
}

/** Runs in the page. */
function findFaults() {
  const app = document.body.firstElementChild!;
  const css = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .map((rule) => rule.cssText)
    .join();
  const classes = [...app.querySelectorAll('[class]')].flatMap(({ classList }) => [...classList]);
  const isBlank = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return pixels.every((pixel) => pixel === pixels[0]);
  };
  return [
    ...(app.clientHeight ? [] : ['shows nothing']),
    ...classes
      .filter((name) => !css.includes(`.${CSS.escape(name)}`))
      .map((name) => `has no CSS for .${name}`),
    ...[...app.querySelectorAll('canvas')].filter(isBlank).map(() => 'has a blank canvas'),
  ];
}

/** Type-checks and bundles the apps together, then mounts each on an empty page. */
export async function expectToRun(page: Page, apps: Apps) {
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'bare-apps-'));
  const dist = join(folder, 'dist');
  try {
    const entryPoints = write(folder, apps);
    const tsc = spawnSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc')], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(tsc.stdout + tsc.stderr).toBe('');
    await build({
      entryPoints,
      outbase: folder,
      outdir: dist,
      bundle: true,
      splitting: true,
      format: 'esm',
      jsx: 'automatic',
      define: { 'import.meta.env': '{}' },
      loader: { '.svg': 'dataurl' },
      tsconfig: join(folder, 'tsconfig.json'),
      logLevel: 'error',
    });

    await page.route('**/bare/**', (route) => {
      const file = route.request().url().split('/bare/')[1];
      return route.fulfill(
        file
          ? { path: join(dist, file) }
          : { contentType: 'text/html', body: '<!doctype html><link rel="icon" href="data:,">' },
      );
    });
    await page.goto('bare/');
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    for (const app of Object.keys(apps)) {
      await page.evaluate(mount, { app, hasCss: existsSync(join(dist, app, 'main.css')) });
      const faults = async () => [...(await page.evaluate(findFaults)), ...errors];
      await expect.poll(faults, { message: app, intervals: [20] }).toEqual([]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
