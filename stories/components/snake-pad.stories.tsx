import { SnakeBoard, SnakeField, SnakePad, SnakeScoreBar, SnakeScreen } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import aPadEach from './a-pad-each?story';

export default {
  title: 'API/Parts/SnakePad',
  component: SnakePad,
  argTypes: { player: { control: 'inline-radio', options: [0, 1] } },
} satisfies Meta<typeof SnakePad>;

export const InsideABoard: StoryObj<typeof SnakePad> = {
  args: { style: { padding: 12 } },
  render: (props) => (
    <SnakeBoard seed={1} snakes={2}>
      <SnakeScoreBar />
      <SnakeField>
        <SnakeScreen />
      </SnakeField>
      <SnakePad {...props} />
    </SnakeBoard>
  ),
};

/** Outside a board, a pad needs the `game`. */
export const TwoPlayers = aPadEach;
