import { SnakeBoard, SnakeField, SnakeLayer } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

export default {
  title: 'API/Parts/SnakeLayer',
  component: SnakeLayer,
  render: (props) => (
    <SnakeBoard seed={1}>
      <SnakeField>
        <SnakeLayer {...props} />
      </SnakeField>
    </SnakeBoard>
  ),
} satisfies Meta<typeof SnakeLayer>;

/** It covers the playable cells, and not the frame. */
export const Outlined: StoryObj<typeof SnakeLayer> = {
  args: { style: { border: '3px dashed crimson' } },
};
