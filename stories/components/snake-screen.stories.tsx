import { SnakeBoard, SnakeField, SnakeScoreBar, SnakeScreen } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

export default {
  title: 'API/Parts/SnakeScreen',
  component: SnakeScreen,
  render: (props) => (
    <SnakeBoard seed={1}>
      <SnakeScoreBar />
      <SnakeField>
        <SnakeScreen {...props} />
      </SnakeField>
    </SnakeBoard>
  ),
} satisfies Meta<typeof SnakeScreen>;

type Story = StoryObj<typeof SnakeScreen>;

/** It takes any prop of a `div`. */
export const WithALink: Story = {
  args: {
    children: (
      <a href="/rules" style={{ color: 'inherit' }}>
        Rules
      </a>
    ),
  },
};

export const Restyled: Story = { args: { style: { borderRadius: 0, boxShadow: 'none' } } };
