import type { Meta } from '@storybook/react-vite';
import ownReducer from './own-reducer?story';

/**
 * A game whose state you hold. The whole board works with it, and never changes the state: it asks,
 * through `onAction`. The [recipes](?path=/docs/recipes--docs) hold it in Redux, and on a server.
 */
export default {
  title: 'API/useControlledSnakeGame',
  parameters: { tables: { Options: 'ControlledSnakeGameOptions', 'What it returns': 'SnakeGame' } },
} satisfies Meta;

/** The core's `reduce` is a reducer as React knows them. */
export const InUseReducer = { ...ownReducer, name: 'In useReducer' };
