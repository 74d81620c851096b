import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'rolldown';
import { entry } from './tsup.config';

const BUNDLED = ['preact', 'preact-render-to-string', 'zustand'];
const LICENSES_FILE = 'third-party-licenses.txt';

const addLicenses: Plugin = {
  name: 'add-licenses',
  generateBundle() {
    const texts = BUNDLED.map(
      (name) => `${name}\n\n${readFileSync(`../../node_modules/${name}/LICENSE`, 'utf8')}`,
    );
    this.emitFile({ type: 'asset', fileName: LICENSES_FILE, source: texts.join('\n\n') });
  },
};

/** One minified file that a page can load as it is, with Preact in place of React. */
export default defineConfig({
  input: entry,
  platform: 'browser',
  // This bundles the built packages, and not the source that the aliases in tsconfig.json point to.
  tsconfig: false,
  resolve: {
    alias: {
      'react/jsx-runtime': 'preact/compat/jsx-runtime',
      'react-dom/client': 'preact/compat/client',
      'react-dom/server': 'preact-render-to-string',
      'react-dom': 'preact/compat',
      react: 'preact/compat',
    },
  },
  transform: { target: 'es2022', jsx: 'react-jsx' },
  // 'use client' has no meaning in this bundle.
  onLog(level, log, print) {
    if (log.code !== 'MODULE_LEVEL_DIRECTIVE') print(level, log);
  },
  plugins: [addLicenses],
  output: {
    dir: 'dist',
    cleanDir: true,
    minify: true,
    sourcemap: true,
    postBanner: `/*! @snake/element, MIT licence. Includes ${BUNDLED.join(', ')}: see ${LICENSES_FILE} */`,
  },
});
