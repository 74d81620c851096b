const REACT = /^react(\/jsx-runtime)?$/;
const VIRTUAL = '\0';

/**
 * A Rolldown plugin that makes a package's files import React through one file. React is CommonJS,
 * and a host's esbuild converts it again for every file that imports it, which adds to the bundle.
 *
 * @type {import('rolldown').Plugin}
 */
export const importReactOnce = {
  name: 'import-react-once',
  resolveId(source, importer) {
    if (!REACT.test(source)) return;
    return importer?.startsWith(VIRTUAL) ? false : VIRTUAL + source;
  },
  async load(id) {
    const source = id.slice(VIRTUAL.length);
    if (!id.startsWith(VIRTUAL) || !REACT.test(source)) return;
    // Rolldown drops the names that nothing uses, so those that an older React lacks do no harm.
    const names = Object.keys(await import(source)).filter((name) => /^\w+$/.test(name));
    return `export { ${names} } from '${source}';`;
  },
};
