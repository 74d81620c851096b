import { night } from './night';
import type { BaseTheme, ThemeGlyphs } from './theme';

/** A theme of characters on a dark screen. */
export function createTerminalTheme(glyphs: ThemeGlyphs, player1: string): BaseTheme {
  const screen = '#111';
  return {
    shape: 'round',
    motion: 'step',
    glyphs,
    colors: {
      ...night.colors,
      background: screen,
      checker: '#0000',
      frame: screen,
      panel: '#000',
      wall: '#999',
      player1,
      player3: '#6ee',
    },
  };
}
