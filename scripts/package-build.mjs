import { importReactOnce } from './import-react-once.mjs';

/**
 * The Rolldown config of a package. Its type declarations come from tsup.
 *
 * ESM keeps a file for each module. With `sideEffects: false`, a host's bundler can then drop a whole
 * file that it doesn't need. CommonJS isn't tree-shaken, so it is a few files, with shared chunks so
 * that there is only one `SnakeError` class.
 *
 * @param {Record<string, string>} entries The source of each entry point, by its name in `dist`.
 * @param {Record<string, string>} commands Entry points that Node runs directly, which need only ESM.
 * @returns {import('rolldown').RolldownOptions[]}
 */
export function packageBuild(entries, commands = {}) {
  /** @type {import('rolldown').RolldownOptions} */
  const shared = {
    external: /^[^./]/,
    // The aliases in tsconfig.json would copy the core into the packages that depend on it.
    tsconfig: false,
    treeshake: { moduleSideEffects: false },
    optimization: { inlineConst: true },
    transform: { target: 'es2022', jsx: 'react-jsx' },
    // Rolldown warns about 'use client', but keeps it in an entry point. The host tests check that.
    onLog(level, log, print) {
      if (log.code !== 'MODULE_LEVEL_DIRECTIVE') print(level, log);
    },
  };
  // This inlines constants, which a host's esbuild doesn't. Names, lines and comments are kept.
  const minify = {
    compress: { target: 'es2022', joinVars: false, sequences: false },
    mangle: false,
    codegen: { removeWhitespace: false },
  };
  const output = { dir: 'dist', sourcemap: true, minify };
  return [
    {
      ...shared,
      input: { ...entries, ...commands },
      // React is left to the plugin.
      external: /^(?!react\b)[^./\0]/,
      plugins: [importReactOnce],
      output: {
        ...output,
        cleanDir: true,
        format: 'esm',
        preserveModules: true,
        preserveModulesRoot: 'src',
      },
    },
    {
      ...shared,
      input: entries,
      output: {
        ...output,
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: 'shared-[hash].cjs',
      },
    },
  ];
}
