import type { Cell, ResolvedOptions } from '@snake/core';
import { hashCell } from './geometry';
import { isTransparent } from './paint-settings';
import type { AnyCanvas } from './canvas-backend';
import { SHADE, type CanvasPen } from './canvas-pen';
import { pickImage } from './images';

/** The device pixels that a cell covers. */
export type PixelBox = [left: number, top: number, width: number, height: number];

export const DARKNESS = 'rgb(9, 11, 22)';
const WHOLE_CELL = 'M-50-50H50V50H-50Z';
const MORTAR = 'M-50-5H-28V-50h6V-5H50V1H28V44H50V50H-50V44H22V1H-50Z';
const BRICK_TOPS = 'M-50-50H-28v7H-50ZM-22-50H50v7H-22ZM-50 1H22v7H-50ZM28 1H50v7H28Z';

export function isInBorder({ cols, rows }: ResolvedOptions, { x, y }: Cell): boolean {
  return x < 0 || y < 0 || x === cols || y === rows;
}

export function fillBox({ context }: CanvasPen, color: string, box: PixelBox): void {
  context.fillStyle = color;
  context.fillRect(...box);
}

/** Fills a box so that nothing of its old content shows through. */
export function replaceBox(pen: CanvasPen, color: string, box: PixelBox): void {
  // Only the `rgb(…)` notation is sure to be opaque.
  if (!color.startsWith('rgb(')) pen.context.clearRect(...box);
  fillBox(pen, color, box);
}

/** @param backdrop The background image, scaled to the canvas. */
export function fillFloor(
  pen: CanvasPen,
  { x, y }: Cell,
  box: PixelBox,
  backdrop?: AnyCanvas,
): void {
  replaceBox(pen, pen.colors.background, box);
  if (backdrop) pen.context.drawImage(backdrop, ...box, ...box);
  if ((x + y) % 2 && (!backdrop || pen.theme.hasOwnChecker)) fillBox(pen, pen.colors.checker, box);
}

/** On a board that wraps, the border is a tint over the floor. Glyph themes add a dotted line. */
export function fillWrappingBorder(pen: CanvasPen, box: PixelBox): void {
  pen.at({ opacity: 0.3 }, () => fillBox(pen, pen.colors.frame, box));
  if (pen.theme.glyphs.wall) fillCentreDot(pen, pen.colors.wall, box);
}

function fillCentreDot(pen: CanvasPen, color: string, [left, top, width, height]: PixelBox): void {
  const side = Math.ceil(width / 14);
  const inset = (size: number): number => Math.floor((size - side) / 2);
  fillBox(pen, color, [left + inset(width), top + inset(height), side, side]);
}

/** Paints an unlit cell. The dot distinguishes it from a black floor. */
export function fillDarkness(pen: CanvasPen, box: PixelBox): void {
  replaceBox(pen, DARKNESS, box);
  fillCentreDot(pen, '#fff3', box);
}

export function paintWall(pen: CanvasPen, cell: Cell): void {
  const { colors, theme, images } = pen;
  const image = pickImage(images, 'wall', hashCell(cell));
  if (image) return pen.image(image);
  if (isTransparent(colors.wall)) return;
  if (theme.glyphs.wall) return pen.text(colors.wall, theme.glyphs.wall);
  pen.fill(colors.wall, WHOLE_CELL);
  pen.fill(SHADE, MORTAR);
  pen.fill('#fff2', BRICK_TOPS);
}
