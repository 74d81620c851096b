import type { Cell, ResolvedOptions } from '@snake/core';
import { scatter } from './cells';
import { isClear } from './paint-settings';
import { SHADE, type FullPen } from './pen';
import { pictureOf } from './pictures';

/** The device pixels that a cell covers. */
export type Box = [left: number, top: number, width: number, height: number];

export const DARKNESS = 'rgb(9, 11, 22)';
const WHOLE_CELL = 'M-50-50H50V50H-50Z';
const MORTAR = 'M-50-5H-28V-50h6V-5H50V1H28V44H50V50H-50V44H22V1H-50Z';
const BRICK_TOPS = 'M-50-50H-28v7H-50ZM-22-50H50v7H-22ZM-50 1H22v7H-50ZM28 1H50v7H28Z';

export function isInFrame({ cols, rows }: ResolvedOptions, { x, y }: Cell): boolean {
  return x < 0 || y < 0 || x === cols || y === rows;
}

export function fillBox({ context }: FullPen, color: string, box: Box): void {
  context.fillStyle = color;
  context.fillRect(...box);
}

/** Replaces whatever was in a box with a colour. */
export function wipeBox(pen: FullPen, color: string, box: Box): void {
  // A colour in any other notation may be translucent.
  if (!color.startsWith('rgb(')) pen.context.clearRect(...box);
  fillBox(pen, color, box);
}

/** @param backdrop The background picture, as large as the canvas. */
export function fillFloor(
  pen: FullPen,
  { x, y }: Cell,
  box: Box,
  backdrop?: OffscreenCanvas,
): void {
  wipeBox(pen, pen.colors.background, box);
  if (backdrop) pen.context.drawImage(backdrop, ...box, ...box);
  if ((x + y) % 2 && (!backdrop || pen.theme.hasOwnChecker)) fillBox(pen, pen.colors.checker, box);
}

/** Where a board wraps, the floor runs on under a tint of the frame. Glyphs get a dotted line. */
export function fillOpenFrame(pen: FullPen, box: Box): void {
  pen.at({ opacity: 0.3 }, () => fillBox(pen, pen.colors.frame, box));
  if (pen.theme.glyphs.wall) fillSpeck(pen, pen.colors.wall, box);
}

function fillSpeck(pen: FullPen, color: string, [left, top, width, height]: Box): void {
  const side = Math.ceil(width / 14);
  const inset = (size: number): number => Math.floor((size - side) / 2);
  fillBox(pen, color, [left + inset(width), top + inset(height), side, side]);
}

/** A cell in the dark. Its speck tells it from a floor that is black itself. */
export function fillDarkness(pen: FullPen, box: Box): void {
  wipeBox(pen, DARKNESS, box);
  fillSpeck(pen, '#fff3', box);
}

export function paintWall(pen: FullPen, cell: Cell): void {
  const { colors, theme, pictures } = pen;
  const picture = pictureOf(pictures, 'wall', scatter(cell));
  if (picture) return pen.stamp(picture);
  if (isClear(colors.wall)) return;
  if (theme.glyphs.wall) return pen.text(colors.wall, theme.glyphs.wall);
  pen.fill(colors.wall, WHOLE_CELL);
  pen.fill(SHADE, MORTAR);
  pen.fill('#fff2', BRICK_TOPS);
}
