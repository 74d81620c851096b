import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
} from '@snake/core/bots';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { recordCall } from '../../.storybook/source-code/record-call';
import ownBot from './own-bot?story';
import watchMode from './watch-mode?story';

/**
 * A bot is a function from a state to a direction. Those in `@snake/core/bots` see only what a person
 * sees. Press Play to set one going, or give it `autoStart`.
 */
const meta = {
  title: 'Games/Bots',
  component: SnakeBoard,
  args: { seed: 1 },
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

/** Watch the autopilot fill the board at any speed. You can take over, and hand back. */
export const Watch = watchMode;

/** From the start of a plain game, it can't lose. */
export const Autopilot: Story = {
  args: { preset: 'labyrinth', bots: [recordCall(createAutopilot)], timeScale: 20 },
};

/** It takes a shortest way to the nearest food, so it solves any maze in the fewest moves. */
export const Pathfinder: Story = {
  args: { preset: 'maze', bots: [recordCall(createPathfinder)] },
};

/** It picks one of the four directions on each tick, whatever is in the way. */
export const RandomWalker: Story = {
  args: { preset: 'maze', bots: [recordCall(createRandomWalker, 7)] },
};

/** The three rivals against each other: easy, normal and hard, in that order. */
export const Rivals: Story = {
  args: {
    snakes: 3,
    bots: [
      recordCall(createRival, 'easy'),
      recordCall(createRival, 'normal'),
      recordCall(createRival, 'hard'),
    ],
  },
};

/** Your own takes a few lines. */
export const YourOwn = ownBot;
