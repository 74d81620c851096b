import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions;

/** The source files of a package's public entry points, whose exports are for hosts. */
function publicEntries(name) {
  const folder = `./packages/${name}/`;
  return Object.values(paths)
    .flat()
    .filter((path) => path.startsWith(folder))
    .map((path) => path.slice(folder.length));
}

// Knip finds other entry points in package.json scripts and in the tools' configs.
export default {
  // Each of these apps has its own dependencies, and isn't a workspace.
  ignore: ['apps/hosts/*/**', '!apps/hosts/e2e/**', 'examples/**'],
  // The examples have their own express and zod, which knip takes for the root's optional peers.
  exclude: ['optionalPeerDependencies'],
  // Programs of the system.
  ignoreBinaries: ['redis-server', 'setpriv'],
  workspaces: {
    '.': {
      entry: [
        'scripts/browsers/{vitest.config,demo.test}.ts',
        // Imported by the code that a Storybook plugin generates.
        '.storybook/{source-code/example-story.ts,manual/manual-page.tsx}',
      ],
      // scripts/check-examples.mjs runs these.
      ignoreDependencies: ['remark-cli', 'remark-validate-links'],
      playwright: { config: ['{apps/hosts,stories/e2e}/playwright.config.ts'] },
    },
    'packages/core': { entry: [...publicEntries('core'), 'src/testing/add-golden.ts'] },
    'packages/react': { entry: publicEntries('react') },
    'packages/element': {
      entry: publicEntries('element'),
      // Its build uses these through aliases, in place of React.
      ignoreDependencies: ['preact', 'preact-render-to-string'],
    },
    'packages/online': { entry: [...publicEntries('online'), 'src/command/{main,serve}.ts'] },
    'apps/demo': { entry: ['scripts/make-icons.mjs', 'public/replace-old-worker.js'] },
    'apps/bench': {
      entry: ['src/pages/*', 'src/online/instrumented-server.ts'],
      // The benchmark installs these from apps/bench/contenders when it runs.
      ignoreDependencies: ['react-game-snake', 'react-snake-lib'],
    },
  },
};
