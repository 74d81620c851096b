import { encodeReplay } from '@snake/core/replay';
import { SnakeBoard, type GameResult } from '@snake/react';
import type { Args, Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { action } from 'storybook/actions';
import { toJsx, toProps } from './choices';
import { controls } from './controls';
import { RefusalBoundary } from './refusal-boundary';

function logResult({ replay, ...result }: GameResult): void {
  action('onGameOver')({ ...result, replay: replay && encodeReplay(replay) });
}

function Board({ args }: { args: Args }): ReactElement {
  return (
    <SnakeBoard
      {...toProps(args)}
      game={undefined}
      onEat={action('onEat')}
      onStatusChange={action('onStatusChange')}
      onGameOver={logResult}
    />
  );
}

export default {
  title: 'Playground',
  tags: ['!autodocs'],
  argTypes: controls,
  parameters: {
    controls: { expanded: false },
    docs: { source: { transform: (_: string, { args }: StoryContext) => toJsx(args) } },
  },
  // The key begins a new game on each change, and lets a refused one try again.
  render: (args) => (
    <RefusalBoundary key={JSON.stringify(args)}>
      <Board args={args} />
    </RefusalBoundary>
  ),
} satisfies Meta;

export const Playground: StoryObj = { args: { preset: 'classic', seed: '1' } };
