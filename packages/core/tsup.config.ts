import { defineConfig } from 'tsup';

export const entry = {
  index: 'src/index.ts',
  bots: 'src/bots/index.ts',
  checks: 'src/checks/index.ts',
  mini: 'src/mini/index.ts',
  replay: 'src/replay/index.ts',
  twists: 'src/twists/index.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  dts: {
    only: true,
    compilerOptions: { ignoreDeprecations: '6.0', types: [], stripInternal: true },
  },
});
