function sizeOf(names, folder, limit) {
  return {
    name: names,
    path: `packages/${folder}/dist/index.js`,
    import: `{ ${names} }`,
    ignore: ['react'],
    gzip: true,
    limit,
    // The root tsconfig's paths lead to the core's source, which a host never gets.
    modifyEsbuildConfig: (config) => ({ ...config, tsconfigRaw: {} }),
  };
}

/** Sizes are of the built packages, with all that they import but React. Run `npm run build` first. */
export default [
  sizeOf('selectScore', 'core', '1 kB'),
  // These miss their aims of 10, 12 and 32 kB. The limits only keep them from growing.
  sizeOf('createGame, reduce', 'core', '17.5 kB'),
  sizeOf('SnakeView', 'react', '20.5 kB'),
  sizeOf('SnakeBoard', 'react', '58.5 kB'),
];
