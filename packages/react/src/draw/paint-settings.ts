import { countSnakes, type ResolvedOptions } from '@snake/core';
import type { ResolvedTheme, ThemeColors } from '../themes/theme';
import type { Pictures } from './pictures';

// In smaller cells the finer touches, and then the curves themselves, would be lost in the pixels.
const MIN_DETAILED_PIXELS = 14;
const MIN_CURVED_PIXELS = 6;
const MAX_UNCROWDED = 4;

/** What a board is painted with. */
export interface Materials {
  theme: ResolvedTheme;
  /** The theme's colours, after the CSS variables. */
  colors: ThemeColors;
  /** Those of the theme's pictures that have arrived. */
  pictures: Pictures;
  isSmooth: boolean;
}

/** All that decides how a board looks, other than the game. A change in it repaints every cell. */
export interface Finish extends Materials {
  /** The side of a cell in device pixels, rounded up. */
  cellPixels: number;
  /** Whether cells are too small for a curve or a brick to show. */
  isTiny: boolean;
  /** Whether round shapes are drawn square, for the theme's sake or because cells are tiny. */
  isSquare: boolean;
  /** Whether the finer touches are drawn: shading, a pattern and a long taper. */
  isDetailed: boolean;
  /** Whether snakes show their players' markings. */
  isMarked: boolean;
  /** Whether there are so many snakes that each must make do with less. */
  isCrowded: boolean;
}

/** How much of the frame is in view, in cells. A frame of glyphs needs whole ones. */
export function borderWidth(theme: ResolvedTheme): number {
  if (!theme.frame) return 0;
  return theme.glyphs.wall ? 1 : 0.5;
}

/** @param width The canvas's, in device pixels. */
export function chooseFinish(
  materials: Materials,
  options: ResolvedOptions,
  width: number,
): Finish {
  const cellPixels = Math.ceil(width / (options.cols + 2 * borderWidth(materials.theme)));
  const isTiny = cellPixels < MIN_CURVED_PIXELS;
  const isSquare = isTiny || materials.theme.shape === 'square';
  return {
    ...materials,
    cellPixels,
    isTiny,
    isSquare,
    isDetailed: !isSquare && cellPixels > MIN_DETAILED_PIXELS,
    isMarked: countSnakes(options) > 1,
    isCrowded: countSnakes(options) > MAX_UNCROWDED,
  };
}

/** Whether a colour, as the browser writes it, is wholly transparent. */
export function isClear(color: string): boolean {
  return /^rgba\(.*, 0\)$|\/ 0\)$/.test(color);
}
