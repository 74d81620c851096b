import type { Meta } from '@storybook/react-vite';
import contest from './contest?story';
import headPosition from './head-position?story';
import ownControls from './own-controls?story';

/**
 * Runs a game, and puts you in control of it. Its component renders only when a value that it
 * returns changes. Options may be written inline.
 */
export default {
  title: 'API/useSnakeGame',
  parameters: {
    tables: { Options: 'SnakeGameOptions', 'What it returns': 'UncontrolledSnakeGame' },
  },
} satisfies Meta;

/** The controls work as `onClick` handlers, and hand the focus to the board. */
export const YourOwnControls = ownControls;

/** With `can`, nothing pauses this game, not even leaving the window. It still has a replay. */
export const Contest = contest;

/** Reads any part of the state, and renders its component when that changes by value. */
export const Selector = {
  ...headPosition,
  name: 'useSnakeSelector',
};
