import { countSnakes, type ResolvedOptions } from '@snake/core';
import type { ResolvedTheme, ThemeColors } from '../themes/theme';
import type { CanvasBackend } from './canvas-backend';
import type { LoadedImages } from './images';

// Below these cell sizes, details and then curves are too small to see.
const MIN_DETAILED_PIXELS = 14;
const MIN_CURVED_PIXELS = 6;
const MAX_SNAKES_IN_FULL_DETAIL = 4;

/** A theme with its current colours and images, and the means to draw it. */
export interface PaintStyle {
  theme: ResolvedTheme;
  /** The theme's colours, with CSS variables applied. */
  colors: ThemeColors;
  /** The theme's images that have loaded so far. */
  images: LoadedImages;
  isSmooth: boolean;
  backend: CanvasBackend;
}

/** Everything other than the game state that affects drawing. A change repaints every cell. */
export interface PaintSettings extends PaintStyle {
  /** The side of a cell in device pixels, rounded up. */
  cellPixels: number;
  /** Whether cells are too small for a curve or a brick to show. */
  isTiny: boolean;
  /** Whether round shapes are drawn square, because the theme says so or cells are tiny. */
  isSquare: boolean;
  /** Whether snakes have shading, a pattern and a long tapered tail. */
  isDetailed: boolean;
  /** Whether each snake shows its player's symbol, such as ▲. */
  showsPlayerSymbols: boolean;
  /** Whether there are so many snakes that they are drawn with less detail, to save time. */
  hasManySnakes: boolean;
}

/** The width of the board's border, in cells. A border made of glyphs needs whole cells. */
export function borderWidth(theme: ResolvedTheme): number {
  if (!theme.frame) return 0;
  return theme.glyphs.wall ? 1 : 0.5;
}

/** @param width The canvas's width in device pixels. */
export function choosePaintSettings(
  style: PaintStyle,
  options: ResolvedOptions,
  width: number,
): PaintSettings {
  const cellPixels = Math.ceil(width / (options.cols + 2 * borderWidth(style.theme)));
  const isTiny = cellPixels < MIN_CURVED_PIXELS;
  const isSquare = isTiny || style.theme.shape === 'square';
  return {
    ...style,
    cellPixels,
    isTiny,
    isSquare,
    isDetailed: !isSquare && cellPixels > MIN_DETAILED_PIXELS,
    showsPlayerSymbols: countSnakes(options) > 1,
    hasManySnakes: countSnakes(options) > MAX_SNAKES_IN_FULL_DETAIL,
  };
}

/** Whether a computed CSS colour is fully transparent. */
export function isTransparent(color: string): boolean {
  return /^rgba\(.*, 0\)$|\/ 0\)$/.test(color);
}
