// These use real servers, since Playwright's routing turns off the HTTP cache that they test.
import { createServer, type RequestListener, type Server } from 'node:http';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test, type Locator } from '@playwright/test';
import { build } from 'esbuild';
import { root } from '../../scripts/set-up.mjs';

const MAGENTA = '255,0,255,255';
const IMAGE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="#f0f"/></svg>`;
const APP = `
import { createRoot } from 'react-dom/client';
import SharedImages from './stories/looks/shared-images';
const from = new URLSearchParams(location.search).get('from') ?? '';
createRoot(document.querySelector('div')).render(
  <SharedImages src={from + '/shown.svg'} hiddenSrc={from + '/hidden.svg'} />,
);`;

const servers: Server[] = [];
let site: string;
let cdn: string;

async function listen(handle: RequestListener) {
  const server = createServer(handle);
  servers.push(server);
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  return `http://127.0.0.1:${server.address().port}`;
}

test.beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: APP, loader: 'tsx', resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    write: false,
    jsx: 'automatic',
    loader: { '.svg': 'dataurl' },
  });
  const imageHeaders = { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'max-age=600' };
  site = await listen(({ url }, response) => {
    if (url.endsWith('.svg')) return response.writeHead(200, imageHeaders).end(IMAGE);
    if (url === '/app.js') return response.end(outputFiles[0].text);
    const body =
      url === '/sandboxed'
        ? '<iframe sandbox="allow-scripts" src="/" width="500" height="500"></iframe>'
        : '<div></div><script src="/app.js"></script>';
    response
      .writeHead(200, { 'Content-Type': 'text/html;charset=utf-8' })
      .end(`<!doctype html>${body}`);
  });
  // Like many CDNs, it sends the CORS header only when asked, and no Vary header.
  cdn = await listen(({ headers }, response) => {
    const cors = headers.origin ? { 'Access-Control-Allow-Origin': '*' } : {};
    response.writeHead(200, { ...imageHeaders, ...cors }).end(IMAGE);
  });
});

test.afterAll(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** Read from a screenshot, since a canvas with an image that lacks CORS can't be read. */
async function colorOfFood(canvas: Locator) {
  const image = await loadImage(await canvas.screenshot());
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(240, 80, 1, 1).data.join();
}

async function expectImageOnBothBoards(canvases: Locator) {
  await expect(canvases).toHaveCount(2);
  for (const canvas of await canvases.all())
    await expect.poll(() => colorOfFood(canvas)).toBe(MAGENTA);
}

test('an image from a CDN is drawn after an <img> has shown it, and can be saved', async ({
  page,
}) => {
  await page.goto(`${site}/?from=${cdn}`);
  await expectImageOnBothBoards(page.locator('canvas'));
  const saved = page
    .locator('canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL());
  await expect(saved).resolves.toMatch(/^data:image\/png/);
});

test("a site's own image is drawn in a sandboxed frame", async ({ page }) => {
  await page.goto(`${site}/sandboxed`);
  await expectImageOnBothBoards(page.frameLocator('iframe').locator('canvas'));
});
