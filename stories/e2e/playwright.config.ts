import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.mjs';

const port = process.env.STORYBOOK_PORT ?? 47419;
const baseURL = `http://localhost:${port}/`;

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  // Nothing here is timed. These only end a test that hangs.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    viewport: { width: 1280, height: 720 },
  },
  webServer: {
    command: `npx vite preview --outDir storybook-static --port ${port} --strictPort`,
    cwd: '../..',
    url: baseURL,
  },
});
