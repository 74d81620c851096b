import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { root } from '../set-up.mjs';
import { sourceAliases } from '../source-aliases.mjs';
import { BROWSER_OPTIONS, browserTests } from './browser-tests.ts';
import { HANG_TIMEOUT_MS } from './browser.ts';
import { BROWSER_NAMES, type BrowserName } from './launch.ts';
import { provider } from './provider.ts';

declare module 'vitest' {
  interface ProvidedContext {
    browser: BrowserName;
  }
}

const CHROMIUM_ONLY_TESTS = '**/*.chromium.browser.test.*';

function demoTest(browser: BrowserName): TestProjectInlineConfiguration {
  return {
    test: {
      name: `${browser}-demo`,
      include: ['scripts/browsers/demo.test.ts'],
      provide: { browser },
      testTimeout: 2 * HANG_TIMEOUT_MS,
      hookTimeout: HANG_TIMEOUT_MS,
    },
  };
}

export default defineConfig({
  root,
  // A separate cache, so that this run doesn't invalidate the one of the Chromium tests.
  cacheDir: 'node_modules/.vite/browsers',
  resolve: { alias: sourceAliases },
  test: {
    // Nothing here is timed. This only ends a test that hangs.
    testTimeout: 60_000,
    projects: [
      browserTests({
        ...BROWSER_OPTIONS,
        provider,
        api: { host: '127.0.0.1', port: 47460 },
        connectTimeout: 2 * HANG_TIMEOUT_MS,
        instances: BROWSER_NAMES.map((browser) => ({
          browser,
          name: browser,
          exclude: [CHROMIUM_ONLY_TESTS, '**/node_modules/**'],
        })),
      }),
      ...BROWSER_NAMES.map(demoTest),
    ],
  },
});
