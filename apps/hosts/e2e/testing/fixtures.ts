import { test as base, expect } from '@playwright/test';
import { run, serve } from './commands';
import { install, type HostOptions } from './install';

export type { HostOptions };

export const VITE = ['node', 'node_modules/vite/bin/vite.js'];
export const ON_LOOPBACK = ['--host', '127.0.0.1'];

interface WorkerFixtures extends HostOptions {
  host: { dir: string; warnings: string[] };
  /** The address of the host's pages, built with React's warnings and StrictMode's checks left in. */
  site: string;
}

export const test = base.extend<{ pageErrors: string[] }, WorkerFixtures>({
  app: ['vite', { option: true, scope: 'worker' }],
  source: ['tarballs', { option: true, scope: 'worker' }],
  versions: [{}, { option: true, scope: 'worker' }],

  host: [
    async ({ app, source, versions }, provide, { project }) =>
      provide(await install(project.name, { app, source, versions })),
    { scope: 'worker', timeout: 600_000 },
  ],

  site: [
    async ({ host }, provide) => {
      await run(host.dir, [...VITE, 'build', '--mode', 'development'], { NODE_ENV: 'development' });
      const { url, stop } = await serve(host.dir, [...VITE, 'preview', ...ON_LOOPBACK]);
      await provide(url);
      await stop();
    },
    { scope: 'worker' },
  ],

  /** The page's errors and warnings. A test fails if it leaves any in here. */
  pageErrors: async ({ context }, provide) => {
    const pageErrors: string[] = [];
    context.on('weberror', (failure) => pageErrors.push(failure.error().message));
    context.on('console', (message) => {
      const isProblem = ['error', 'warning'].includes(message.type());
      const isFavicon = message.location().url.endsWith('/favicon.ico');
      if (isProblem && !isFavicon) pageErrors.push(message.text());
    });
    await provide(pageErrors);
    expect(pageErrors).toEqual([]);
  },

  page: async ({ page, pageErrors }, provide) => {
    // Naming the fixture is what starts it, for every test that opens a page.
    void pageErrors;
    await provide(page);
  },
});
