import { twistNames } from '@snake/core';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

/** Twists are extra rules. They combine freely, with any preset and any number of snakes. */
const meta = {
  title: 'Games/Twists',
  component: SnakeBoard,
  args: { seed: 1 },
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

const straightAhead = { at: [7, 8, 9, 10, 11].map((x) => ({ x, y: 7 })) };

/** Foods come in pairs, and eating one brings the head out at the other. */
export const Portal: Story = { args: { twists: ['portal'] } };

/** Every other food leaves a new wall. The first five lie straight ahead, so you see it at once. */
export const Bricks: Story = { args: { twists: ['bricks'], food: straightAhead } };

/** On eating, head and tail change places. */
export const Twin: Story = { args: { twists: ['twin'] } };

/** Each food comes with a poisoned one. It takes three cells off, and kills a snake that has no more. */
export const Poison: Story = { args: { twists: ['poison'] } };

/** Every fifth food brings a bonus, worth more the sooner it is eaten. Five lie straight ahead. */
export const Bonus: Story = { args: { twists: ['bonus'], food: straightAhead } };

/** Foods move one cell every other tick, and bounce off whatever is in the way. */
export const Drift: Story = { args: { twists: ['drift'], food: { count: 3 } } };

/** Nothing kills. A blocked snake waits, and one that is boxed in shortens until it can leave. */
export const Peaceful: Story = { args: { twists: ['peaceful'] } };

/** All seven together. */
export const AllAtOnce: Story = { args: { twists: twistNames } };
