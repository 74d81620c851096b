import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

export default {
  title: 'Playground',
  component: SnakeBoard,
  tags: ['!autodocs'],
} satisfies Meta<typeof SnakeBoard>;

export const Playground: StoryObj<typeof SnakeBoard> = { args: { preset: 'classic', seed: 1 } };
