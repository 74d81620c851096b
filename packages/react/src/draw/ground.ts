import type { Cell, ResolvedOptions } from '@snake/core';
import { box, CELL, glyph, shape, type Pen } from './pen';

/** Paints the floor or the frame, and the wall that may stand there. */
export function paintGround(
  pen: Pen,
  { cols, rows, wrap }: ResolvedOptions,
  { x, y }: Cell,
  isWall: boolean,
): void {
  const { colors } = pen;
  const wallGlyph = pen.theme.glyphs.wall;
  const isFrame = x < 0 || y < 0 || x === cols || y === rows;
  const isChecked = (x + y) % 2 !== 0;
  // The frame of a board that wraps is broken, to show that it stops nothing.
  const isGap = isFrame && wrap && isChecked;

  box(pen, isFrame && !isGap ? colors.frame : colors.background, 0, 0, CELL / 2);
  if (isChecked && !isFrame) box(pen, colors.checker, 0, 0, CELL / 2);

  if (wallGlyph) {
    if (isWall || (isFrame && !isGap)) glyph(pen, colors.wall, wallGlyph);
  } else if (isWall) {
    box(pen, colors.wall, 0, 0, CELL / 2);
    shape(pen, '#0004', 'M-50-3H50M-50 47H50M-25-50V-3M25-3V47', 6);
  }
}
