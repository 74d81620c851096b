/* eslint-disable @typescript-eslint/no-require-imports -- `require` is what this tests. */
require('./run-entry-points.cjs')({
  core: require('@snake/core'),
  bots: require('@snake/core/bots'),
  replay: require('@snake/core/replay'),
  snake: require('@snake/react'),
  react: require('react'),
  server: require('react-dom/server'),
});
