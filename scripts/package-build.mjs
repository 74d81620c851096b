/**
 * How a package's code is built. Its types come from tsup.
 *
 * ESM keeps a file for each module. With `sideEffects: false`, a host's bundler can then drop a whole
 * file that it doesn't need, without having to prove that its top-level work is harmless. CommonJS
 * isn't shaken, so it is a few files, with shared chunks so that there is one `SnakeError` class.
 *
 * @param {Record<string, string>} entries The source of each entry point, by its name in `dist`.
 * @returns {import('rolldown').RolldownOptions}
 */
export function packageBuild(entries) {
  return {
    input: entries,
    external: /^[^./]/,
    // Its source aliases would copy the core into the packages that depend on it.
    tsconfig: false,
    treeshake: { moduleSideEffects: false },
    transform: { target: 'es2022', jsx: 'react-jsx' },
    // An entry point keeps its 'use client', which the hosts' tests check.
    onLog(level, log, print) {
      if (log.code !== 'MODULE_LEVEL_DIRECTIVE') print(level, log);
    },
    output: [
      {
        dir: 'dist',
        cleanDir: true,
        format: 'esm',
        preserveModules: true,
        preserveModulesRoot: 'src',
      },
      {
        dir: 'dist',
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: 'shared-[hash].cjs',
      },
    ],
  };
}
