import type { FullTheme, ThemeColors } from '../themes/theme';
import { WAY_X, WAY_Y, type Way } from './cells';

/** A cell is this many units wide, with the origin at its centre. */
export const CELL = 100;

export interface Finish {
  isSmooth: boolean;
  /** Whether the finer touches are drawn: shadows, rounded inner corners and a long taper. */
  isDetailed: boolean;
}

/** What every painter gets. Its context is already moved and clipped to one cell. */
export interface Pen extends Finish {
  context: CanvasRenderingContext2D;
  theme: FullTheme;
  /** The theme's colours, after the CSS variables. */
  colors: ThemeColors;
  /** The canvas's size in device pixels. */
  width: number;
  height: number;
  /** Whether cells are too small for a curve or a brick to show. */
  isTiny: boolean;
  /** Whether round shapes are drawn square, for the theme's sake or because cells are tiny. */
  isSquare: boolean;
  /** Whether snakes show their players' markings. */
  isMarked: boolean;
  /** How far the move into this state has come, from 0 to 1. */
  slide: number;
  /** How far the recoil or the celebration has come, from 0 to 1. */
  finale: number;
}

export const SHADOW = '#0002';
export const STAR = 'M0-42 13-15 42-12 20 9 26 38 0 24-26 38-20 9-42-12-13-15Z';

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Fills SVG path data, or strokes it if a width is given. */
export function shape({ context }: Pen, color: string, path: string, width?: number): void {
  if (width) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke(new Path2D(path));
  } else {
    context.fillStyle = color;
    context.fill(new Path2D(path));
  }
}

/** A disc, or a square where shapes are square. */
export function dot(pen: Pen, color: string, x: number, y: number, radius: number): void {
  const { context } = pen;
  const half = radius * 0.9;
  context.fillStyle = color;
  if (pen.isSquare) return context.fillRect(x - half, y - half, 2 * half, 2 * half);
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Paints with the origin moved, and the size scaled. */
export function at({ context }: Pen, x: number, y: number, scale: number, paint: () => void): void {
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  paint();
  context.restore();
}

/** Moves the origin so many cells that way, for the rest of a mark. It is cheaper than `at`. */
export function move({ context }: Pen, way: Way, cells: number, scale = 1): void {
  context.transform(scale, 0, 0, scale, WAY_X[way]! * cells * CELL, WAY_Y[way]! * cells * CELL);
}

/** Text centred by its ink and scaled to `size`, so that it fits its cell in any font. */
export function glyph(pen: Pen, color: string, text: string, size = 80): void {
  const { context } = pen;
  const {
    actualBoundingBoxLeft: left,
    actualBoundingBoxRight: right,
    actualBoundingBoxAscent: top,
    actualBoundingBoxDescent: bottom,
  } = context.measureText(text);
  context.fillStyle = color;
  at(pen, 0, 0, size / Math.max(left + right, top + bottom, 30), () =>
    context.fillText(text, (left - right) / 2, (top - bottom) / 2),
  );
}
