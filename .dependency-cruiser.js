/** Folders form layers. An import of types alone counts like any other. */
export default {
  forbidden: [
    {
      name: 'circle-of-folders',
      severity: 'error',
      scope: 'folder',
      from: {},
      to: { circular: true },
    },
    { name: 'circle-of-files', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'solver-in-the-demo',
      severity: 'error',
      from: { pathNot: '/stages/solver/' },
      to: { path: '/stages/solver/' },
    },
  ],
  options: {
    includeOnly: '^(packages/[^/]+|apps/demo)/src/',
    exclude: '\\.test\\.|/testing/',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
