// Draws the PNG icons that installing needs, from public/icon.svg.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { launchOptions } from '../../../scripts/chromium.mjs';

const folder = new URL('../public/', import.meta.url);
const svg = readFileSync(new URL('icon.svg', folder), 'utf8');

const ICONS = [
  { name: 'icon-192.png', size: 192, style: '' },
  { name: 'icon-512.png', size: 512, style: '' },
  // Launchers crop the maskable icon to their own shape, so it needs a margin.
  { name: 'icon-maskable.png', size: 512, style: 'padding:12%;background:#24502a' },
];

const browser = await chromium.launch(launchOptions());
for (const { name, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid;${style}">${svg}</body>`);
  await page.screenshot({ path: fileURLToPath(new URL(name, folder)), omitBackground: true });
}
await browser.close();
