/** Sizes are of the built packages, so run `npm run build` first. */
export default [
  {
    name: 'createGame and reduce',
    path: 'packages/core/dist/index.js',
    import: '{ createGame, reduce }',
    limit: '7 kB',
  },
  {
    // The aim is 18 kB. Until that is reached, this limit keeps it from growing.
    name: 'SnakeBoard, with the core and zustand',
    path: 'packages/react/dist/index.js',
    import: '{ SnakeBoard }',
    ignore: ['react'],
    limit: '24.5 kB',
  },
].map((entry) => ({ ...entry, gzip: true }));
