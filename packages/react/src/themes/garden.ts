import type { BaseTheme } from './theme';

/** The default theme: a chequered lawn. */
export const garden: BaseTheme = {
  shape: 'round',
  motion: 'smooth',
  glyphs: {},
  colors: {
    background: '#b5dd6e',
    checker: '#2a600012',
    frame: '#4b8a3c',
    wall: '#96643c',
    food: '#dc2f2f',
    poison: '#529',
    bonus: '#fc2',
    portal: '#067',
    panel: '#24502a',
    text: '#fff',
    player1: '#36e',
    player2: '#e60',
    player3: '#93c',
    player4: '#d27',
    player5: '#088',
    player6: '#333',
    player7: '#850',
    player8: '#67a',
  },
};
