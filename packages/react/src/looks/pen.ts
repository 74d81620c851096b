import type { Direction } from '@snake/core';
import type { ThemeColors } from '../themes/theme';

/** Where and how `pen.at` paints. */
export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Turns artwork that is drawn facing right. */
  facing?: Direction;
  /** From 0 to 1. */
  opacity?: number;
}

/**
 * What a look paints with. A cell reaches from -50 to 50 both ways, with y downwards, and whatever
 * lies outside it may be cut off.
 *
 * @example
 * pen.dot(pen.colors.bonus, 0, 0, 40);
 * pen.stroke(pen.colors.background, 'M-20 0H20M0-20V20');
 */
export interface Pen {
  /** The theme's colours, after the CSS variables. */
  colors: ThemeColors;
  /** Fills SVG path data. */
  fill(color: string, path: string): void;
  /** Draws SVG path data as a line, 8 wide unless told. */
  stroke(color: string, path: string, width?: number): void;
  /** A disc, or a square in a theme whose shapes are square. */
  dot(color: string, x: number, y: number, radius: number): void;
  /** Centred text, scaled to be `size` across, 80 unless told. */
  text(color: string, text: string, size?: number): void;
  /** Runs `paint` with the pen moved, scaled, turned or faded. */
  at(placement: Placement, paint: () => void): void;
}

/** Paints one thing. It is called again only when the thing changes, so it may read nothing else. */
export type Painter<Thing> = (pen: Pen, thing: Thing) => void;
