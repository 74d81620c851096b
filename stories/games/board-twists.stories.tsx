import type { Twist } from '@snake/core';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

/** Added twists that put things on the board. Each needs an engine, as its code shows. */
const meta = {
  title: 'Games/Twists on the board',
  component: SnakeBoard,
  args: { seed: 1 },
} satisfies Meta<typeof SnakeBoard>;

export default meta;

type Story = StoryObj<typeof SnakeBoard<Twist>>;

const food = { at: [7, 9].map((x) => ({ x, y: 7 })) };

/** Each food comes as a solid block and a matching key. Taking the key turns the block into the food. */
export const Locks: Story = { args: { twists: ['locks'], food: { count: 2 } } };

/** Each food comes as a crate and a target. Push the crate onto it to make the food. */
export const Crates: Story = { args: { twists: ['crates'] } };

/** Each meal plants a mine. A head in its 3×3 lights a three-tick fuse. Two foods lie ahead. */
export const Mines: Story = { args: { twists: ['mines'], food } };

/** Each meal leaves a stone copy of the body. Stones crack over later meals, and then vanish. */
export const Statues: Story = { args: { twists: ['statues'], food } };

/** The board is dark but for a light round the head. A meal widens it, and new food glows for a moment. */
export const Lantern: Story = { args: { twists: ['lantern'] } };

/** One to three sides of each food kill. A way in, and a way on, are always open. */
export const Thorns: Story = { args: { twists: ['thorns'], food: { count: 3 } } };

/** Each turn leaves an arrow, which forces that direction once. Entering against it kills. */
export const Arrows: Story = { args: { twists: ['arrows'] } };

/** Every other meal adds a gate two lanes wide, which swaps your lane. Two foods lie ahead. */
export const Gates: Story = { args: { twists: ['gates'], food } };

/** Every other meal adds a tile that the head leaps, so paths can cross there. Two foods lie ahead. */
export const Bridges: Story = { args: { twists: ['bridges'], food } };
