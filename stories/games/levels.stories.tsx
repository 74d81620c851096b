import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import drawnLevel from './drawn-level?story';
import levelEditor from './level-editor?story';

/** Draw a board as text, or have a maze generated from the seed. */
const meta = {
  title: 'Games/Levels',
  component: SnakeBoard,
  args: { seed: 1 },
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

/** `#` is a wall, `.` is floor and `$` is food. `^`, `>`, `v` or `<` is a head, and `o` is its body. */
export const DrawnLevel = drawnLevel;

/** A level that can't be read is refused with its line and column. */
export const Editor = levelEditor;

/** A maze with a strong diagonal grain. */
export const BinaryTree: Story = { args: { preset: 'maze', maze: { algorithm: 'binary-tree' } } };

/** A maze with one long corridor along its top. */
export const Sidewinder: Story = { args: { preset: 'maze', maze: { algorithm: 'sidewinder' } } };

/** A maze of long, winding passages. It is the hardest of the three. */
export const Backtracker: Story = { args: { preset: 'maze', maze: { algorithm: 'backtracker' } } };

/** Leaving by one edge enters by the opposite one. */
export const Wrapped: Story = { args: { wrap: true } };
