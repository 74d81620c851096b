import { snakeColors, type Theme, type ThemeName } from '@snake/react';
import { isAddedTheme, type Preferences } from '../storage/preferences';
import type { Artwork } from './artwork';

export type Look = Partial<Pick<Preferences, 'theme' | 'snakeColor' | 'fruit'>>;

export function needsArtwork({ theme, fruit }: Look): boolean {
  return !!fruit || isAddedTheme(theme);
}

/** The board's `theme` prop. Without the artwork, it leaves out what needs it. */
export function composeTheme(look: Look, artwork?: Artwork): ThemeName | Theme | undefined {
  const { theme, snakeColor, fruit } = look;
  const chosen = isAddedTheme(theme) ? artwork?.themes[theme] : theme;
  if (!snakeColor && !fruit) return chosen;

  const own: Theme = typeof chosen === 'string' ? { base: chosen } : { ...chosen };
  if (snakeColor) own.colors = { ...own.colors, player1: snakeColors[snakeColor] };
  if (fruit && artwork) own.images = { ...own.images, food: artwork.fruit };
  return own;
}
