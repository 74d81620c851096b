import type { Twist } from '@snake/core';
import { createRival } from '@snake/core/bots';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { recordCall } from '../../.storybook/source-code/record-call';

/** Added twists that change the snake, or the course of the game. Each needs an engine, as its code shows. */
const meta = {
  title: 'Games/Twists on the snake',
  component: SnakeBoard,
  args: { seed: 1 },
} satisfies Meta<typeof SnakeBoard>;

export default meta;

type Story = StoryObj<typeof SnakeBoard<Twist>>;

const long = { snakes: [{ length: 12 }] };
const againstRival = { snakes: 2, bots: [null, recordCall(createRival, 'normal')] };

/** The body is solid only on one colour of the checkerboard, so the head can cross it on the other. */
export const Weave: Story = { args: { twists: ['weave'], ...long } };

/** There are two layers, and each meal switches yours. What lies in the other can be passed through. */
export const Layers: Story = { args: { twists: ['layers'], ...long } };

/** A second snake copies yours, turned half round the centre. Either head eats, and touching it kills. */
export const Mirror: Story = { args: { twists: ['mirror'] } };

/** The free cells beside the body are walls while it is there, so the snake can't run along itself. */
export const Hedges: Story = { args: { twists: ['hedges'] } };

/** The tail never moves, so the board fills up, and the last snake moving wins. */
export const Trail: Story = { args: { twists: ['trail'], ...againstRival } };

/** A snake that goes too long without a meal starts to shorten, and starves at one cell. */
export const Hunger: Story = { args: { twists: ['hunger'] } };

/** Foods creep towards the head. */
export const Magnet: Story = { args: { twists: ['magnet'], food: { count: 5 } } };

/** Every third meal brings a shield, slow motion or scissors. One of each lies ahead to try. */
export const Powerups: Story = {
  name: 'Power-ups',
  args: {
    twists: ['powerups'],
    // Without `cells`, the snake would be placed in a row that is clear of the pieces.
    snakes: [{ cells: [7, 6, 5, 4, 3, 2, 1, 0].map((x) => ({ x, y: 7 })), length: 12 }],
    pieces: [
      { x: 10, y: 7, kind: 'hourglass' },
      { x: 12, y: 7, kind: 'scissors' },
      { x: 14, y: 7, kind: 'shield' },
    ],
  },
};

/** The walls close in, a side at a time, after a warning. With several snakes it forces an ending. */
export const Shrink: Story = { args: { twists: ['shrink'], ...againstRival } };
