import type { Cell, ResolvedOptions } from '@snake/core';
import { glyph, shape, type Pen } from './pen';

/** Below this many pixels, a wall is a plain block. */
const MIN_BRICK_PIXELS = 6;

export type Box = [left: number, top: number, width: number, height: number];

/**
 * Fills a cell with the floor, the frame or a wall. It needs no clip, and most cells need nothing
 * more, which keeps a full repaint of a large board quick.
 *
 * @returns Whether `paintWall` has something to add.
 */
export function fillGround(
  { context, colors, theme }: Pen,
  { cols, rows, wrap }: ResolvedOptions,
  { x, y }: Cell,
  isWall: boolean,
  box: Box,
): boolean {
  const isChecked = (x + y) % 2 !== 0;
  const isOutside = x < 0 || y < 0 || x === cols || y === rows;
  // The frame of a board that wraps is broken, to show that it stops nothing.
  const isFrame = isOutside && !(wrap && isChecked);
  const hasDetail = box[2] >= MIN_BRICK_PIXELS;
  const hasGlyph = !!theme.glyphs.wall && (isFrame || (isWall && hasDetail));
  const isBlock = isWall && !hasGlyph;

  // The colours may be translucent.
  context.clearRect(...box);
  context.fillStyle = isFrame ? colors.frame : isBlock ? colors.wall : colors.background;
  context.fillRect(...box);
  if (isChecked && !isOutside && !isBlock) {
    context.fillStyle = colors.checker;
    context.fillRect(...box);
  }
  return hasGlyph || (isWall && hasDetail);
}

export function paintWall(pen: Pen): void {
  const character = pen.theme.glyphs.wall;
  if (character) glyph(pen, pen.colors.wall, character);
  else shape(pen, '#0004', 'M-50-3H50M-50 47H50M-25-50V-3M25-3V47', 6);
}
