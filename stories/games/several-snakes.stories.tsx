import { createRival } from '@snake/core/bots';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { recordCall } from '../../.storybook/source-code/record-call';

/**
 * Up to eight snakes move at once, and the last one alive wins. Where heads meet, only a longer snake
 * survives. Each has its own colour and its own marking.
 */
const meta = {
  title: 'Games/Several snakes',
  component: SnakeBoard,
  args: { seed: 1 },
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

/** The arrows against WASD, or a gamepad each. */
export const TwoPeople: Story = { args: { snakes: 2 } };

/** The arrows, WASD, IJKL and the number pad. */
export const FourPeople: Story = { args: { snakes: 4, cols: 25, rows: 21, food: { count: 4 } } };

/** Nobody dies, and the first to eat ten foods wins. */
export const Race: Story = { args: { snakes: 2, twists: ['peaceful'], goal: 10 } };

/** This rival heads straight for food. You are player 1. */
export const EasyRival: Story = {
  args: { snakes: 2, bots: [null, recordCall(createRival, 'easy')] },
};

/** This one keeps out of dead ends, and away from heads that would beat it. */
export const NormalRival: Story = {
  args: { snakes: 2, bots: [null, recordCall(createRival, 'normal')] },
};

/** This one also fights you for space. */
export const HardRival: Story = {
  args: { snakes: 2, bots: [null, recordCall(createRival, 'hard')] },
};

/** Once you are out, you can play again without waiting for the bots to finish. */
export const SevenRivals: Story = {
  args: {
    snakes: 8,
    cols: 31,
    rows: 25,
    food: { count: 8 },
    bots: [null, ...Array.from({ length: 7 }, () => recordCall(createRival))],
  },
  parameters: { width: 680 },
};
