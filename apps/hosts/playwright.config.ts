import { defineConfig, type Project } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.mjs';
import type { HostOptions } from './e2e/testing/fixtures';

/** A host's tests share one install, so they run one at a time. Different hosts run in parallel. */
function host(
  name: string,
  specs: string,
  use: Partial<HostOptions>,
): Project<object, HostOptions> {
  return { name, testMatch: new RegExp(`/(${specs})\\.spec\\.ts$`), workers: 1, use };
}

const REACT_18 = {
  react: '18.3.1',
  'react-dom': '18.3.1',
  '@types/react': '^18.3.0',
  '@types/react-dom': '^18.3.0',
};

export default defineConfig<object, HostOptions>({
  testDir: 'e2e',
  globalSetup: './e2e/testing/pack.ts',
  forbidOnly: !!process.env.CI,
  workers: 2,
  reporter: 'list',
  // Nothing here is timed. These only end a test that hangs.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 1000, height: 800 } },
  projects: [
    host('git', 'git|online', { app: 'git', source: 'git' }),
    host('react-19', 'vite|node|bundles|isolation|input|layout|restricted-pages|tailwind|online', {
      app: 'vite',
    }),
    host('react-18', 'vite|node|isolation', { app: 'vite', versions: REACT_18 }),
    host('package-managers', 'package-managers', { app: 'package-managers' }),
    host('vue', 'element', { app: 'vue', source: 'element' }),
    host('next', 'next', { app: 'next' }),
  ],
});
