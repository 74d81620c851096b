import { defineConfig } from 'tsup';

export const entry = { index: 'src/index.ts', server: 'src/server/index.ts' };

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  // Without the source aliases, the declarations refer to the other packages' instead of copying them.
  dts: {
    only: true,
    compilerOptions: { ignoreDeprecations: '6.0', types: ['node'], paths: {} },
  },
});
