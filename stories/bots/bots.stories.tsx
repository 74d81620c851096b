import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
} from '@snake/core/bots';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Gallery } from '../showing/gallery';
import { snippet } from '../showing/snippet';
import { withSource } from '../showing/with-source';
import { GreedyBot } from './own-bot';
import greedyBotSource from './own-bot?raw';
import { WatchMode } from './watch-mode';
import watchModeSource from './watch-mode?raw';

/**
 * A bot is a function from a state to a direction. Those in `@snake/core/bots` see only what a person
 * sees. Press Play to set one going, or give it `autoStart`.
 */
const meta = {
  title: 'Games/Bots',
  component: SnakeBoard,
  args: { seed: 1 },
  parameters: { docs: { page: Gallery } },
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

/** Watch the autopilot fill the board at any speed. You can take over, and hand back. */
export const Watch = withSource(WatchMode, watchModeSource);

/** From the start of a plain game, it can't lose. */
export const Autopilot: Story = {
  args: { preset: 'labyrinth', bots: [createAutopilot()], timeScale: 20 },
  parameters: snippet(
    '<SnakeBoard preset="labyrinth" bots={[createAutopilot()]} timeScale={20} />',
  ),
};

/** It takes a shortest way to the nearest food, so it solves any maze in the fewest moves. */
export const Pathfinder: Story = {
  args: { preset: 'maze', bots: [createPathfinder()] },
  parameters: snippet('<SnakeBoard preset="maze" bots={[createPathfinder()]} />'),
};

/** It picks one of the four directions on each tick, whatever is in the way. */
export const RandomWalker: Story = {
  args: { preset: 'maze', bots: [createRandomWalker(7)] },
  parameters: snippet('<SnakeBoard preset="maze" bots={[createRandomWalker(7)]} />'),
};

/** The three rivals against each other: easy, normal and hard, in that order. */
export const Rivals: Story = {
  args: { snakes: 3, bots: [createRival('easy'), createRival('normal'), createRival('hard')] },
  parameters: snippet(`<SnakeBoard
  snakes={3}
  bots={[createRival('easy'), createRival('normal'), createRival('hard')]}
/>`),
};

/** Your own takes a few lines. */
export const YourOwn = withSource(GreedyBot, greedyBotSource);
