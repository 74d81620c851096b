import { SnakeBoard, SnakeField, SnakeScoreBar, SnakeScreen } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

export default {
  title: 'API/Parts/SnakeScoreBar',
  component: SnakeScoreBar,
  render: (props) => (
    <SnakeBoard seed={1} stats={['score', 'length', 'eaten', 'best']}>
      <SnakeField>
        <SnakeScreen />
      </SnakeField>
      <SnakeScoreBar {...props} />
    </SnakeBoard>
  ),
} satisfies Meta<typeof SnakeScoreBar>;

type Story = StoryObj<typeof SnakeScoreBar>;

/** It takes any prop of a `div`. The board's `stats` says which figures it shows. */
export const BelowTheField: Story = {};

export const WithYourOwnFigure: Story = { args: { children: <span>Level 1</span> } };
