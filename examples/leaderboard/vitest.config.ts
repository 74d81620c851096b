import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // These only end a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // In the Snake repository the library is a link, which Vitest would compile again.
    server: { deps: { external: [/\/packages\/\w+\/dist\//] } },
  },
});
