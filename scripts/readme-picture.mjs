// Takes the README's picture: real boards, in the middle of games that the bots have played.
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.mjs';
import { root } from './set-up.mjs';

const { outputFiles } = await build({
  entryPoints: [join(root, 'scripts/readme-picture-page.tsx')],
  bundle: true,
  write: false,
});

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 900, height: 700 }, deviceScaleFactor: 2 });
await page.setContent('<!doctype html><body style="margin: 0"><div id="root"></div>');
await page.addScriptTag({ content: outputFiles[0]?.text });
await page.waitForSelector('[data-status=playing]');
await page.waitForTimeout(1000);
const path = join(root, 'docs/snake.png');
await page.locator('#root').screenshot({ path, omitBackground: true });
await browser.close();
