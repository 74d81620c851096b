import type { ResolvedOptions } from '@snake/core';
import { glyph, shape, type Pen } from './pen';

/** A cell, and the device pixels that it covers. */
export interface Box {
  x: number;
  y: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

/**
 * Fills a cell with the floor, the frame or a wall. It needs no clip, and most cells need nothing
 * more, which keeps a full repaint of a large board quick.
 *
 * @returns Whether `paintWall` has something to add.
 */
export function fillGround(
  { context, colors, theme, isTiny }: Pen,
  { cols, rows, wrap }: ResolvedOptions,
  { x, y, left, top, width, height }: Box,
  isWall: boolean,
): boolean {
  const isChecked = (x + y) % 2 !== 0;
  const isOutside = x < 0 || y < 0 || x === cols || y === rows;
  // The frame of a board that wraps is broken, to show that it stops nothing.
  const isFrame = isOutside && !(wrap && isChecked);
  const hasDetail = isWall && !isTiny;
  const hasGlyph = (isFrame || hasDetail) && !!theme.glyphs.wall;
  const isBlock = isWall && !hasGlyph;
  const color = isFrame ? colors.frame : isBlock ? colors.wall : colors.background;

  // A colour in any other notation may be translucent.
  if (!color.startsWith('rgb(')) context.clearRect(left, top, width, height);
  context.fillStyle = color;
  context.fillRect(left, top, width, height);
  if (isChecked && !isOutside && !isBlock) {
    context.fillStyle = colors.checker;
    context.fillRect(left, top, width, height);
  }
  return hasGlyph || hasDetail;
}

export function paintWall(pen: Pen): void {
  const character = pen.theme.glyphs.wall;
  if (character) glyph(pen, pen.colors.wall, character);
  else shape(pen, '#0004', 'M-50-3H50M-50 47H50M-25-50V-3M25-3V47', 6);
}
