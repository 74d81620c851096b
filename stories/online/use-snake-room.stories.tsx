import type { Meta } from '@storybook/react-vite';
import onlineRoom from './online-room?story';

/**
 * Makes or joins an online room. `npm run storybook` starts a room server for this page. A static
 * build has none: build it with `VITE_SNAKE_SERVER` set to your server's address, or enter the address.
 */
export default {
  title: 'API/useSnakeRoom',
  parameters: { tables: { Options: 'SnakeRoomOptions', 'What it returns': 'SnakeRoom' } },
} satisfies Meta;

/** Play against a bot, or open this story in a second window and join with the code. */
export const Room = { ...onlineRoom, name: 'A room for two' };
