import { selectScore, type Status } from '@snake/core';
import { createAutopilot, createRival, playGame } from '@snake/core/bots';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectStatus } from '../testing/board';

/** A board's status is in `data-status` on its root, and in `status` from the hook. */
const meta = {
  title: 'Looks/Statuses',
  component: SnakeBoard,
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

function shows(status: Status): Story['play'] {
  return ({ canvasElement }) => expectStatus(canvasElement, status);
}

/** Waiting for a turn, a tap or Enter. */
export const Ready: Story = { args: { seed: 1 }, play: shows('ready') };

/** This game is turn-based, so it waits for you: click it, and each key is one step. */
export const Playing: Story = {
  args: { seed: 1, autoStart: true, stepOnInput: true },
  play: shows('playing'),
};

/** The screen keeps clear of the head. A game also pauses when its player looks away. */
export const Paused: Story = {
  args: {
    savedGame: playGame({
      options: { seed: 1 },
      bots: [createAutopilot()],
      until: (game) => selectScore(game) > 11,
    }).replay,
  },
  play: shows('paused'),
};

/** The screen names the cause. */
export const Over: Story = {
  args: { savedGame: playGame({ options: { seed: 1 }, bots: [createRival('easy')] }).replay },
  play: shows('over'),
};

/** A lone snake wins by filling the board, or by reaching the `goal`. */
export const Won: Story = {
  args: {
    savedGame: playGame({ options: { seed: 1, cols: 10, rows: 8 }, bots: [createAutopilot()] })
      .replay,
  },
  play: shows('won'),
};

/** Among several snakes, the screen names the winner. */
export const Winner: Story = {
  args: {
    savedGame: playGame({
      options: { seed: 1, snakes: 2 },
      bots: [createRival('easy'), createRival('normal')],
    }).replay,
  },
  play: shows('over'),
};

/** Nobody steered, and both hit the edge on the same tick. */
export const Draw: Story = {
  args: {
    savedGame: playGame({ options: { seed: 1, snakes: 2, food: { count: 0 } }, bots: [] }).replay,
  },
  play: shows('over'),
};
