import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta = {
  title: 'API/SnakeBoard',
  component: SnakeBoard,
  args: { seed: 1 },
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

export const Default: Story = {};

/** Without `cellSize`, a board fills its container's width. */
export const FixedCells: Story = { args: { cellSize: 14 } };

/** Cells stay square when the height is the tighter limit. */
export const LimitedHeight: Story = { args: { style: { maxHeight: 260 } } };

/** With `fill`, the board chooses `cols` and `rows` to cover its space. */
export const Fill: Story = { args: { fill: true, cellSize: 24, style: { height: 320 } } };

/** `names` replaces the players' numbers in the bar, the result and speech. */
export const Names: Story = { args: { snakes: 2, names: ['Ada', 'Bo'] } };

/** With `food.replace` off, the game ends with the last food. */
export const EatItAll: Story = { args: { food: { count: 5, replace: false } } };

/** Sound begins after the first gesture, and comes with a mute button. */
export const Sound: Story = { args: { sound: true } };

/** With a `storageKey`, the best score outlasts the page. */
export const BestScore: Story = { args: { storageKey: 'snake-story', stats: ['score', 'best'] } };

/** Keys go by their place on the keyboard. These are H, J, K and L, with P to pause. */
export const OtherKeys: Story = {
  args: { keys: [{ left: 'KeyH', down: 'KeyJ', up: 'KeyK', right: 'KeyL', pause: 'KeyP' }] },
};

/** One step per key. After each, a screen reader says where the food is and what is adjacent. */
export const TurnBased: Story = { args: { stepOnInput: true } };

/** The score bar follows the page's direction. The field and the keys aren't mirrored. */
export const RightToLeft: Story = { args: { dir: 'rtl' } };
