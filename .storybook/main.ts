import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { sourceAliases } from '../scripts/source-aliases.mjs';

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  typescript: {
    // The default reader doesn't follow types across files, so it would miss most props.
    // Tests show no prop tables, and start sooner without them.
    reactDocgen: process.env.VITEST ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: '.storybook/tsconfig.json',
      include: ['packages/react/src/components/snake-*.tsx', 'stories/components/hook-tables.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ declarations = [] }) =>
        declarations.every(({ fileName }) => !fileName.includes('node_modules')),
    },
  },
  viteFinal: (config) =>
    mergeConfig(config, {
      resolve: { alias: sourceAliases },
      build: {
        // Storybook's own chunks are over Vite's limit.
        chunkSizeWarningLimit: 2000,
        // 'use client' means nothing in a bundle for the browser alone.
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
    }),
} satisfies StorybookConfig;
