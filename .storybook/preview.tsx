import type { Preview } from '@storybook/react-vite';
import { expectPaintedCanvases } from './expect-painted-canvases';
import './preview.css';

export default {
  tags: ['autodocs'],
  decorators: [
    (Story, { parameters }) => (
      <div className="story" style={{ maxWidth: parameters.width }}>
        <Story />
      </div>
    ),
  ],
  afterEach: ({ canvasElement }) =>
    import.meta.env.VITEST_STORYBOOK ? expectPaintedCanvases(canvasElement) : undefined,
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true },
    docs: { codePanel: true, toc: true, source: { excludeDecorators: true } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Playground',
          'Recipes',
          'Games',
          ['Presets', 'Twists', 'Levels', 'Several snakes', 'Bots', 'Replays'],
          'Looks',
          ['Themes', 'Statuses'],
          'API',
          ['SnakeBoard', 'useSnakeGame', 'SnakeView', 'SnakeReplay', 'Parts'],
        ],
      },
    },
  },
} satisfies Preview;
