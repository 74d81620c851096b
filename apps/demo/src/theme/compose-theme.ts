import { snakeColors, type Theme, type ThemeName } from '@snake/react';
import { isLazyTheme, type Preferences } from '../storage/preferences';
import type { Artwork } from './artwork';

export type Appearance = Partial<Pick<Preferences, 'theme' | 'snakeColor' | 'fruit'>>;

export function needsArtwork({ theme, fruit }: Appearance): boolean {
  return !!fruit || isLazyTheme(theme);
}

/**
 * Builds the board's `theme` prop. Until the artwork has loaded, choices that need it are ignored.
 */
export function composeTheme(
  appearance: Appearance,
  artwork?: Artwork,
): ThemeName | Theme | undefined {
  const { theme, snakeColor, fruit } = appearance;
  const chosen = isLazyTheme(theme) ? artwork?.themes[theme] : theme;
  if (!snakeColor && !fruit) return chosen;

  const own: Theme = typeof chosen === 'string' ? { base: chosen } : { ...chosen };
  if (snakeColor) own.colors = { ...own.colors, player1: snakeColors[snakeColor] };
  if (fruit && artwork) own.images = { ...own.images, food: artwork.fruit };
  return own;
}
