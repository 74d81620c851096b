import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { BROWSER_OPTIONS, browserTests, BROWSER_TESTS } from './scripts/browsers/browser-tests.ts';
import { launchOptions } from './scripts/chromium.mjs';
import { sourceAliases } from './scripts/source-aliases.mjs';

/** Tests outside the core that must run with no DOM. */
const NODE_TESTS = '{packages,apps/demo}/**/*.node.test.ts';
const NOT_IN_NODE = [BROWSER_TESTS, '**/node_modules/**'];

/** By default one core is left idle. The browsers' projects have one worker, so they go first. */
const ON_EVERY_CORE = { maxWorkers: '100%', sequence: { groupOrder: 1 } };

function inChromium(): BrowserConfigOptions {
  return {
    ...BROWSER_OPTIONS,
    provider: playwright({ launchOptions: launchOptions() }),
    instances: [{ browser: 'chromium' }],
  };
}

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    // Nothing here is timed. This only ends a test that hangs.
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          ...ON_EVERY_CORE,
          name: 'core',
          isolate: false,
          include: ['packages/core/src/**/*.test.ts', NODE_TESTS],
          exclude: NOT_IN_NODE,
        },
      },
      {
        extends: true,
        test: {
          ...ON_EVERY_CORE,
          name: 'jsdom',
          environment: 'jsdom',
          // Each file gets a fresh window, and jsdom itself loads only once in each worker.
          pool: 'vmForks',
          include: [
            '{packages/react/src,packages/element/src,apps/demo/src,stories}/**/*.test.{ts,tsx}',
          ],
          exclude: [...NOT_IN_NODE, NODE_TESTS],
          setupFiles: ['packages/react/src/testing/set-up.ts'],
        },
      },
      {
        extends: true,
        test: {
          ...ON_EVERY_CORE,
          name: 'online',
          include: ['packages/online/src/**/*.test.{ts,tsx}'],
          // Rooms run in real time, so the tests mostly wait.
          maxConcurrency: 20,
          expect: { poll: { timeout: 30_000, interval: 20 } },
        },
      },
      browserTests(inChromium()),
      {
        extends: true,
        plugins: [storybookTest()],
        test: {
          name: 'storybook',
          // One page for all the stories, so that Storybook and axe load once.
          isolate: false,
          fileParallelism: false,
          browser: inChromium(),
        },
      },
    ],
  },
});
