import type { TestProjectInlineConfiguration } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';

export const BROWSER_TESTS = '**/*.browser.test.{ts,tsx}';

/** What every browser's tests have in common. */
export const BROWSER_OPTIONS: BrowserConfigOptions = {
  enabled: true,
  headless: true,
  screenshotFailures: false,
  viewport: { width: 1000, height: 800 },
};

/** The Vitest project that runs the packages' browser tests. */
export function browserTests(browser: BrowserConfigOptions): TestProjectInlineConfiguration {
  return {
    extends: true,
    optimizeDeps: {
      include: [
        'react/jsx-dev-runtime',
        'react-dom',
        'react-dom/client',
        'react-dom/server',
        'zustand',
        'zustand/vanilla',
        'react',
      ],
    },
    test: {
      name: 'browser',
      include: [`packages/*/src/${BROWSER_TESTS}`],
      setupFiles: ['packages/react/src/testing/set-up.ts'],
      // A busy machine can take more than the default second to show a frame.
      expect: { poll: { timeout: 20_000 } },
      // Focus belongs to one page at a time.
      fileParallelism: false,
      browser,
    },
  };
}
