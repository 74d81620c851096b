import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

/**
 * A preset is a whole game in one word, with its own size, rules and theme. Any option that you give
 * overrides the preset's.
 */
const meta = {
  title: 'Games/Presets',
  component: SnakeBoard,
  args: { seed: 1 },
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

/** Eat, grow, and keep clear of the edges and yourself. This is the default. */
export const Classic: Story = { args: { preset: 'classic' } };

/** A new food comes every ten ticks, and they pile up. */
export const Feast: Story = { args: { preset: 'feast' }, parameters: { width: 800 } };

/** Reach the far corner. Walls only stop you. */
export const Maze: Story = { args: { preset: 'maze' } };

/** Each food makes the game 3% faster, and none comes in the head's row or column. */
export const Accelerate: Story = { args: { preset: 'accelerate' }, parameters: { width: 680 } };

/** One block and an empty room, with nothing to eat and no way to lose. */
export const Roam: Story = { args: { preset: 'roam' } };

/** Each food is worth ten points, and makes the game 4% faster. */
export const Arcade: Story = { args: { preset: 'arcade' } };

/** Eat the foods in the order of their numbers. Any other kills. */
export const Numbers: Story = { args: { preset: 'numbers' } };

/** A growing snake in a maze whose corridors are just wide enough to turn round in. */
export const Labyrinth: Story = { args: { preset: 'labyrinth' } };

/** A preset's snake and fixed food move with the board's size. */
export const Resized: Story = { args: { preset: 'maze', cols: 31, rows: 11 } };
