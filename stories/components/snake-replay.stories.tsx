import { createAutopilot, createRival, playGame } from '@snake/core/bots';
import { SnakeReplay } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta = {
  title: 'API/SnakeReplay',
  component: SnakeReplay,
} satisfies Meta<typeof SnakeReplay>;

export default meta;
type Story = StoryObj<typeof SnakeReplay>;

export const Default: Story = {
  args: {
    replay: playGame({ options: { seed: 1, cols: 12, rows: 10 }, bots: [createAutopilot()] })
      .replay,
  },
};

/** A replay holds every player's turns, and the twists. The names are yours to give. */
export const Duel: Story = {
  args: {
    names: ['Ada', 'Bo'],
    replay: playGame({
      options: { seed: 1, snakes: 2, twists: ['bricks', 'bonus'], goal: 20 },
      bots: [createRival(), createRival()],
    }).replay,
  },
};
