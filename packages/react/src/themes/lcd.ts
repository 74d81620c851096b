import type { BaseTheme } from './theme';

const INK = '#231';
const SCREEN = '#abc47f';

/** Like an old phone's screen. Every player's colour is dark. */
export const lcd: BaseTheme = {
  shape: 'square',
  motion: 'step',
  glyphs: {},
  colors: {
    background: SCREEN,
    checker: '#00000008',
    frame: INK,
    wall: '#563',
    food: INK,
    poison: INK,
    bonus: INK,
    portal: INK,
    panel: SCREEN,
    text: INK,
    player1: INK,
    player2: '#621',
    player3: '#136',
    player4: '#515',
    player5: '#055',
    player6: '#540',
    player7: '#444',
    player8: '#150',
  },
};
