import { night } from './night';
import type { BaseTheme } from './theme';

/** A high-contrast theme: black, white and pure colours. */
export const contrast: BaseTheme = {
  ...night,
  colors: {
    ...night.colors,
    background: '#000',
    checker: '#ffffff14',
    frame: '#fff',
    wall: '#fff',
    panel: '#000',
    player1: '#ff0',
    player2: '#0ff',
    player5: '#0f0',
  },
};
