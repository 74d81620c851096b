import { defineConfig } from 'tsup';

export const entry = {
  index: 'src/index.ts',
  mini: 'src/mini/index.ts',
  draw: 'src/draw/index.ts',
  twists: 'src/twists/index.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  // Without the source aliases, the declarations refer to the core's instead of copying them.
  dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0', types: [], paths: {} } },
});
