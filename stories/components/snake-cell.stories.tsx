import { SnakeBoard, SnakeCell, SnakeField } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

export default {
  title: 'API/Parts/SnakeCell',
  component: SnakeCell,
  render: (props) => (
    <SnakeBoard seed={1}>
      <SnakeField>
        <SnakeCell {...props} />
      </SnakeField>
    </SnakeBoard>
  ),
} satisfies Meta<typeof SnakeCell>;

/** It stays on its cell at any size. */
export const Outlined: StoryObj<typeof SnakeCell> = {
  args: { x: 8, y: 3, style: { border: '3px solid crimson' } },
};
