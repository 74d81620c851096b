import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', bots: 'src/bots/index.ts', replay: 'src/replay/index.ts' },
  format: ['esm', 'cjs'],
  // Shared chunks, in CommonJS too, give every subpath the same SnakeError class.
  splitting: true,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0', types: [], stripInternal: true } },
});
