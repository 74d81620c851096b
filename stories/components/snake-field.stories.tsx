import { SnakeBoard, SnakeField } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

export default {
  title: 'API/Parts/SnakeField',
  component: SnakeField,
  render: (props) => (
    <SnakeBoard seed={1}>
      <SnakeField {...props} />
    </SnakeBoard>
  ),
} satisfies Meta<typeof SnakeField>;

type Story = StoryObj<typeof SnakeField>;

/** It takes any prop of a `div`. Click it to start. */
export const Alone: Story = {};

export const WithAnOverlay: Story = {
  args: {
    children: (
      <span style={{ position: 'absolute', top: 0, padding: '4px 12px', background: '#222' }}>
        Level 1
      </span>
    ),
  },
};
