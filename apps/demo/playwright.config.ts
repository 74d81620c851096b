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
  // No test measures time. These timeouts only stop a test that hangs.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL,
    launchOptions: launchOptions(),
    // Smooth motion is expensive to draw without a GPU. Tests that need it turn it on.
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
