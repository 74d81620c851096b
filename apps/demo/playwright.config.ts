import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.mjs';

// The build is served from a sub-folder, as on a project's page.
const baseURL = `http://localhost:${process.env.DEMO_PORT ?? 47319}/games/snake/`;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  // Nothing here is timed. These only end a test that hangs.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL,
    launchOptions: launchOptions(),
    // Gliding snakes are dear to draw without a GPU. The tests that need motion ask for it.
    contextOptions: { reducedMotion: 'reduce' },
    locale: 'en-US',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  },
  projects: [
    { name: 'desktop', grepInvert: /@phone/, use: { viewport: { width: 1280, height: 720 } } },
    {
      name: 'phone',
      grep: /@phone|@both/,
      use: {
        viewport: { width: 360, height: 640 },
        hasTouch: true,
        isMobile: true,
        colorScheme: 'dark',
      },
    },
  ],
  webServer: { command: `node e2e/serve.mjs ${baseURL}`, url: baseURL, timeout: 120_000 },
});
