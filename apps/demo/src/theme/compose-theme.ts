import { snakeColors, type Theme, type ThemeName } from '@snake/react';
import { isLazyTheme, type Preferences } from '../storage/preferences';
import type { Artwork } from './artwork';

export type Appearance = Partial<Pick<Preferences, 'theme' | 'snakeColor' | 'fruit'>>;

type SnakeColor = keyof typeof snakeColors;

/** For each player, the choice that is closest to their colour in the default theme. */
const USUAL_COLORS: SnakeColor[] = [
  'blue',
  'orange',
  'violet',
  'pink',
  'teal',
  'red',
  'bronze',
  'slate',
];

/** Gives one player a colour. In a room, the player who usually has that colour swaps with them. */
function getPlayerColors(color: SnakeColor, player?: number): Theme['colors'] {
  if (player === undefined) return { player1: snakeColors[color] };
  return {
    [`player${USUAL_COLORS.indexOf(color) + 1}`]: snakeColors[USUAL_COLORS[player]!],
    [`player${player + 1}`]: snakeColors[color],
  };
}

export function needsArtwork({ theme, fruit }: Appearance): boolean {
  return !!fruit || isLazyTheme(theme);
}

/**
 * Builds the board's `theme` prop. Until the artwork has loaded, choices that need it are ignored.
 */
export function composeTheme(
  appearance: Appearance,
  artwork?: Artwork,
  player?: number | null,
): ThemeName | Theme | undefined {
  const { theme, snakeColor, fruit } = appearance;
  const chosen = isLazyTheme(theme) ? artwork?.themes[theme] : theme;
  if (!snakeColor && !fruit) return chosen;

  const own: Theme = typeof chosen === 'string' ? { base: chosen } : { ...chosen };
  if (snakeColor && player !== null) {
    own.colors = { ...own.colors, ...getPlayerColors(snakeColor, player) };
  }
  if (fruit && artwork) own.images = { ...own.images, food: artwork.fruit };
  return own;
}
