import { SnakeBoard, SnakeField, SnakePad, SnakeScoreBar, SnakeScreen } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { withSource } from '../showing/with-source';
import { APadEach } from './a-pad-each';
import aPadEachSource from './a-pad-each?raw';

export default {
  title: 'API/Parts/SnakePad',
  component: SnakePad,
  argTypes: { game: { control: false } },
} satisfies Meta<typeof SnakePad>;

export const InsideABoard: StoryObj<typeof SnakePad> = {
  render: (props) => (
    <SnakeBoard seed={1}>
      <SnakeScoreBar />
      <SnakeField>
        <SnakeScreen />
      </SnakeField>
      <SnakePad style={{ padding: 12 }} {...props} />
    </SnakeBoard>
  ),
};

/** Outside a board, a pad needs the `game`. */
export const TwoPlayers = withSource(APadEach, aPadEachSource);
