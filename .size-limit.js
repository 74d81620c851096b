const fromReact = (name, limit) => ({
  name: `${name}, with the core and zustand`,
  path: 'packages/react/dist/index.js',
  import: `{ ${name} }`,
  ignore: ['react'],
  limit,
});

/** Sizes are of the built packages, so run `npm run build` first. */
export default [
  {
    name: 'createGame and reduce',
    path: 'packages/core/dist/index.js',
    import: '{ createGame, reduce }',
    limit: '7 kB',
  },
  fromReact('SnakeView', '10 kB'),
  fromReact('useSnakeGame', '13.5 kB'),
  // The aim is 18 kB. Until that is reached, this limit keeps it from growing.
  fromReact('SnakeBoard', '24.5 kB'),
].map((entry) => ({ ...entry, gzip: true }));
