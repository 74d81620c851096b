import type { StorybookConfig } from '@storybook/react-vite';
import { readFileSync } from 'node:fs';
import { mergeConfig } from 'vite';
import { sourceAliases } from '../scripts/source-aliases.mjs';
import { findPages } from './manual/find-pages.ts';
import { writeEntries } from './manual/write-entries.ts';
import { examplesPlugin } from './plugins/examples.ts';
import { manualPlugin } from './plugins/manual.ts';
import { roomServerPlugin } from './plugins/room-server.ts';
import { tablesPlugin } from './plugins/tables.ts';

const pages = findPages();
writeEntries(pages);

function withTableStyles(head = ''): string {
  return `${head}<style>${readFileSync(new URL('tables.css', import.meta.url), 'utf8')}</style>`;
}

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/generated/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  // The tables plugin reads the props.
  typescript: { reactDocgen: false },
  managerHead: withTableStyles,
  previewHead: withTableStyles,
  viteFinal: (config) =>
    mergeConfig(config, {
      plugins: [examplesPlugin(), tablesPlugin(), manualPlugin(pages), roomServerPlugin()],
      optimizeDeps: {
        include: [
          '@colyseus/sdk',
          'react-dom',
          'react-dom/client',
          'react-dom/server',
          '@reduxjs/toolkit',
          'react-redux',
          'prettier/standalone',
          'prettier/plugins/babel',
          'prettier/plugins/estree',
        ],
      },
      resolve: { alias: sourceAliases },
      build: {
        // Storybook's own chunks are over Vite's limit.
        chunkSizeWarningLimit: 2500,
        // 'use client' means nothing in a bundle for the browser alone, and reading types takes time.
        rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } },
      },
    }),
} satisfies StorybookConfig;
