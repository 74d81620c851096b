import type { Direction } from '@snake/core';
import type { ThemeColors } from '../themes/theme';

/** The transform and opacity that `pen.at` applies. */
interface PenTransform {
  x?: number;
  y?: number;
  scale?: number;
  /** Rotates artwork that is drawn facing right. */
  facing?: Direction;
  /** From 0 to 1. */
  opacity?: number;
}

/**
 * The drawing API for looks. A cell spans -50 to 50 on both axes, with y downwards. Anything
 * outside it may be clipped.
 *
 * @example
 * pen.dot(pen.colors.bonus, 0, 0, 40);
 * pen.stroke(pen.colors.background, 'M-20 0H20M0-20V20');
 */
export interface Pen {
  /** The theme's colours, with CSS variables applied. */
  colors: ThemeColors;
  /** Fills SVG path data. */
  fill(color: string, path: string): void;
  /** Strokes SVG path data. The default width is 8. */
  stroke(color: string, path: string, width?: number): void;
  /** A disc, or a square in a theme whose shapes are square. */
  dot(color: string, x: number, y: number, radius: number): void;
  /** Draws centred text, scaled to `size` units. The default size is 80. */
  text(color: string, text: string, size?: number): void;
  /** Runs `paint` with the pen moved, scaled, turned or faded. */
  at(transform: PenTransform, paint: () => void): void;
}

/**
 * Paints a piece or a food. It is called again only when that changes, so it must read nothing
 * else.
 */
export type Painter<Thing> = (pen: Pen, thing: Thing) => void;
