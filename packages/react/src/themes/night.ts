import { garden } from './garden';
import type { BaseTheme } from './theme';

/** A dark theme with bright snakes. */
export const night: BaseTheme = {
  ...garden,
  colors: {
    background: '#171d36',
    checker: '#ffffff08',
    frame: '#303a66',
    wall: '#67a',
    food: '#f67',
    poison: '#c9f',
    bonus: '#fc2',
    portal: '#5df',
    panel: '#0b0f21',
    text: '#fff',
    player1: '#4da',
    player2: '#fa4',
    player3: '#7af',
    player4: '#f9c',
    player5: '#ee6',
    player6: '#ddd',
    player7: '#c96',
    player8: '#a8f',
  },
};
