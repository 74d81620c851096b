import type { Preview } from '@storybook/react-vite';
import { descriptions } from 'virtual:tables';
import { getArgTypes, getInitialArgs } from './controls/args';
import { DocsPage } from './pages/docs-page';
import { getSourceCode } from './source-code/get-source-code';
import { storyDecorator } from './pages/story-decorator';
import { EXPORTS } from './source-code/exports';
import { expectRendered } from './expect-rendered';
import './preview.css';

export default {
  tags: ['autodocs'],
  decorators: [storyDecorator],
  argTypesEnhancers: [getArgTypes as never],
  argsEnhancers: [getInitialArgs],
  afterEach: ({ canvasElement }) =>
    import.meta.env.VITEST_STORYBOOK ? expectRendered(canvasElement) : undefined,
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    interactions: { disable: true },
    docs: {
      page: DocsPage,
      extractComponentDescription: (component: unknown) =>
        descriptions[EXPORTS.get(component)?.name ?? ''],
      codePanel: true,
      toc: { headingSelector: 'h2, h3', ignoreSelector: '.story *, .skip-toc' },
      source: {
        type: 'code',
        language: 'tsx',
        transform: (_: string, context: Parameters<typeof getSourceCode>[0]) =>
          getSourceCode(context),
      },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Getting started',
          'Playground',
          'Guides',
          'Recipes',
          'Games',
          [
            'Presets',
            'Twists',
            'Twists on the board',
            'Twists on the snake',
            'Levels',
            'Several snakes',
            'Bots',
            'Replays',
          ],
          'Looks',
          ['Themes', 'Statuses'],
          'API',
          [
            'SnakeBoard',
            'useSnakeGame',
            'useControlledSnakeGame',
            'useSnakeRoom',
            'SnakeView',
            'SnakeReplay',
            'Parts',
          ],
          'Reference',
          'Example apps',
          'Packages',
          'For contributors',
          'Changelog',
        ],
      },
    },
  },
} satisfies Preview;
