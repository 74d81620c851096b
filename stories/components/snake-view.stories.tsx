import { selectScore } from '@snake/core';
import { createAutopilot, playGame } from '@snake/core/bots';
import { decodeReplay, encodeReplay, playReplay } from '@snake/core/replay';
import { SnakeView } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { recordCall } from '../../.storybook/source-code/record-call';
import thumbnails from './thumbnails?story';

const meta = {
  title: 'API/SnakeView',
  component: SnakeView,
} satisfies Meta<typeof SnakeView>;

export default meta;
type Story = StoryObj<typeof SnakeView>;

const replay = playGame({
  options: { seed: 1 },
  bots: [createAutopilot()],
  until: (game) => selectScore(game) === 40,
}).replay;

export const Default: Story = {
  args: {
    state: recordCall(playReplay, recordCall(decodeReplay, encodeReplay(replay))),
    'aria-label': 'A snake that has eaten forty apples',
  },
};

/** A view at rest uses no timers or frames, so a page can hold many. */
export const Thumbnails = { ...thumbnails, parameters: { ...thumbnails.parameters, width: 800 } };
