import { defineConfig } from 'tsup';

export const entry = { 'snake-game': 'src/index.ts' };

export default defineConfig({
  entry,
  format: 'esm',
  // The package has no dependencies, so the source aliases copy the other packages' types into it.
  dts: {
    only: true,
    compilerOptions: {
      baseUrl: '../..',
      ignoreDeprecations: '6.0',
      types: [],
      stripInternal: true,
    },
  },
});
