import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  type Page,
} from 'playwright';
import { launchOptions } from '../../../../scripts/chromium.mjs';
import { installBrowser } from '../../../../scripts/set-up.mjs';

export const CONTENDERS = fileURLToPath(new URL('../../contenders', import.meta.url));

export interface Tab {
  page: Page;
  devtools: CDPSession;
}

export interface Surroundings {
  screen?: BrowserContextOptions;
  plugins?: Plugin[];
}

export async function withBrowser(work: (browser: Browser) => Promise<void>): Promise<void> {
  await installBrowser();
  const browser = await chromium.launch(launchOptions());
  console.log(`Chromium ${browser.version()}`);
  try {
    await work(browser);
  } finally {
    await browser.close();
  }
}

/** Runs a production build of one of the files in `pages/` in a fresh tab, with these settings. */
export async function openPage(
  browser: Browser,
  name: string,
  settings: object = {},
  { screen = { viewport: { width: 800, height: 700 } }, plugins }: Surroundings = {},
): Promise<Tab> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../pages/${name}`, import.meta.url))],
    bundle: true,
    minifySyntax: true,
    write: false,
    jsx: 'automatic',
    plugins,
    nodePaths: [`${CONTENDERS}/node_modules`],
    // Every contender gets the project's own copy of React.
    alias: { react: 'react', 'react-dom': 'react-dom' },
    define: { 'process.env.NODE_ENV': '"production"', SETTINGS: JSON.stringify(settings) },
  });

  const page = await browser.newPage(screen);
  page.on('pageerror', (error) => {
    throw error;
  });
  await page.setContent('<!doctype html><div id="root" style="max-width: 500px"></div>');
  await page.addScriptTag({ content: outputFiles[0]!.text });
  return { page, devtools: await page.context().newCDPSession(page) };
}
