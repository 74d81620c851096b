import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  // Either of these would drop the 'use client' at the top of the entry file.
  splitting: false,
  treeshake: false,
  clean: true,
  // Without the source aliases, the declarations refer to the core's instead of copying them.
  dts: { compilerOptions: { ignoreDeprecations: '6.0', types: [], paths: {} } },
});
