function sizeOf(name, path, limit, imports) {
  return {
    name,
    path: `packages/${path}`,
    import: imports && `{ ${imports} }`,
    ignore: ['react'],
    gzip: true,
    limit,
    // The root tsconfig's paths lead to the core's source, which a host never gets.
    modifyEsbuildConfig: (config) => ({ ...config, tsconfigRaw: {} }),
  };
}

/** Sizes are of the built packages, with all that they import but React. Run `npm run build` first. */
export default [
  sizeOf('selectScore', 'core/dist/index.js', '1 kB', 'selectScore'),
  sizeOf('The mini reducer', 'core/dist/mini.js', '14 kB', 'createGame, reduce'),
  sizeOf('The full reducer', 'core/dist/index.js', '18.5 kB', 'createGame, reduce'),
  sizeOf('SnakeView', 'react/dist/index.js', '21.5 kB', 'SnakeView'),
  sizeOf('The mini SnakeBoard', 'react/dist/mini.js', '22 kB', 'SnakeBoard'),
  sizeOf('The full SnakeBoard', 'react/dist/index.js', '59 kB', 'SnakeBoard'),
  // Pages load this file as it is, so it isn't bundled again.
  {
    name: '<snake-game>',
    path: 'packages/element/dist/snake-game.js',
    gzip: true,
    limit: '72 kB',
    disablePlugins: ['@size-limit/esbuild'],
  },
];
