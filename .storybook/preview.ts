import type { Preview } from '@storybook/react-vite';
import { descriptions } from 'virtual:tables';
import { argTypesOf, startingArgs } from '../stories/showing/controls/args';
import { DocsPage } from '../stories/showing/pages/docs-page';
import { shownSource } from '../stories/showing/pages/shown-source';
import { storyFrame } from '../stories/showing/pages/story-frame';
import { EXPORTS } from '../stories/showing/source/exports';
import { expectShown } from './expect-shown';
import './preview.css';

export default {
  tags: ['autodocs'],
  decorators: [storyFrame],
  argTypesEnhancers: [argTypesOf as never],
  argsEnhancers: [startingArgs],
  afterEach: ({ canvasElement }) =>
    import.meta.env.VITEST_STORYBOOK ? expectShown(canvasElement) : undefined,
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    interactions: { disable: true },
    docs: {
      page: DocsPage,
      extractComponentDescription: (component: unknown) =>
        descriptions[EXPORTS.get(component)?.name ?? ''],
      codePanel: true,
      toc: true,
      source: {
        type: 'code',
        language: 'tsx',
        transform: (_: string, context: Parameters<typeof shownSource>[0]) => shownSource(context),
      },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Playground',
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
            'SnakeView',
            'SnakeReplay',
            'Parts',
          ],
        ],
      },
    },
  },
} satisfies Preview;
