import { createGame, presetNames, selectScore } from '@snake/core';
import { createAutopilot } from '@snake/core/bots';
import { playReplay } from '@snake/core/replay';
import { SnakeView, themeNames } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { record } from '../showing/record';
import { snippet } from '../showing/snippet';

const meta = {
  title: 'API/SnakeView',
  component: SnakeView,
  argTypes: { state: { control: false }, theme: { control: 'select', options: themeNames } },
} satisfies Meta<typeof SnakeView>;

export default meta;
type Story = StoryObj<typeof SnakeView>;

const replay = record({ seed: 1 }, [createAutopilot()], (game) => selectScore(game) === 40);

export const Default: Story = {
  args: { state: playReplay(replay), 'aria-label': 'A snake that has eaten forty apples' },
  parameters: snippet('<SnakeView state={playReplay(replay)} aria-label="A long snake" />'),
};

/** A view at rest uses no timers or frames, so a page can hold many. */
export const Thumbnails: Story = {
  render: () => (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(4, 1fr)',
        alignItems: 'start',
        gap: 8,
      }}
    >
      {presetNames.map((preset) => (
        <SnakeView key={preset} state={createGame({ preset, seed: 1 })} aria-label={preset} />
      ))}
    </div>
  ),
  parameters: {
    width: 800,
    ...snippet(`presetNames.map((preset) => (
  <SnakeView key={preset} state={createGame({ preset })} aria-label={preset} />
));`),
  },
};
