import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.*', '**/*.spec.*', '**/testing/**', '**/e2e/**'];

/** Source files may not import anything that matches the pattern. */
function forbidImports(files, regex, message, ignores = []) {
  return {
    files,
    ignores: [...TESTS, ...ignores],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', '**/storybook-static', '**/test-results', '**/.turbo']),
  js.configs.recommended,
  tseslint.configs.recommended,
  reactHooks.configs.flat.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },

  // Data flows from the rules to the store to the screen, and imports go the other way.
  forbidImports(['packages/core/src/**'], '^[^.]', 'The core has no dependencies.'),
  forbidImports(
    ['packages/core/src/**'],
    '^[^.]|/(bots|replay)(/|$)',
    'The rules depend on nothing, bots and replays included.',
    ['packages/core/src/{bots,replay}/**'],
  ),
  forbidImports(
    ['packages/core/src/twists/**'],
    '^(?!\\.\\./twist-api$)',
    'A twist is one file, written on the public interface alone.',
    ['**/twists/index.ts', '**/default-twists.ts'],
  ),
  forbidImports(
    ['packages/react/src/**'],
    '^(?!\\.|react$|zustand|@snake/core)|/core/src',
    "Only React, zustand and the core's public exports may be imported.",
  ),
  forbidImports(
    [
      'packages/react/src/{dom,players,clock,store,driver,speech,replay,draw,input,sound,themes,labels}/**',
    ],
    '^(?!\\.|zustand/vanilla$|@snake/core)|/core/src|/(components|hooks)/',
    'This layer lies below React.',
  ),
  forbidImports(
    ['packages/react/src/twists/**'],
    '^(?!@snake/core(/twists)?$|\\.\\./looks/(define-look|look|pen|words)$|\\.\\./themes/player-symbols$)',
    'A look is one file, written on the public interface alone.',
    ['**/twists/{index,find-look}.ts'],
  ),
  forbidImports(
    ['packages/online/src/{server,command}/**'],
    '/client/|^react|^@snake/react|/(core|react)/src',
    "The server has no use for React, and uses the core's public exports alone.",
  ),
  forbidImports(
    ['packages/online/src/{client,game,protocol}/**'],
    '^(?!\\.|react$|zustand|@snake/(core|react)|@colyseus/sdk$)|/server(/|$)|/(core|react)/src',
    'This goes to browsers, so it takes no server code, and uses public exports alone.',
  ),
  forbidImports(
    ['apps/demo/src/**', 'examples/**', 'stories/**'],
    '/packages/|^@snake/[^/]+/(src|dist)',
    'Use only what any host can import.',
  ),
  {
    files: ['packages/core/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'performance', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
