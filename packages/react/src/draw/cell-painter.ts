import type { Cell, ResolvedOptions } from '@snake/core';
import { borderWidth, type PaintSettings } from './paint-settings';
import { cellFromIndex, collectChangedCells, type SpriteLayer, type Sprite } from './sprite-layer';
import {
  fillBox,
  fillDarkness,
  fillFloor,
  fillWrappingBorder,
  isInBorder,
  paintWall,
  replaceBox,
  type PixelBox,
} from './paint-ground';
import { createSpritePainter } from './paint-sprites';
import type { Context2D } from './canvas-backend';
import { createPen } from './canvas-pen';
import { pickImage, rasterize } from './images';

/** Everything to paint in one animation frame. */
export interface Frame {
  /** The cells that have a wall. Only the keys are used. */
  walls: SpriteLayer;
  /** Bottom layer first. Every frame given to one painter must have the same number. */
  layers: SpriteLayer[];
  /** On a dark board, the cells that are lit. */
  visibleCells?: SpriteLayer;
}

/** Paints a frame, and returns the number of cells that it repainted. */
export type CellPainter = (frame: Frame) => number;

function spritesAt({ layers }: Frame, index: number): Sprite[] {
  const sprites: Sprite[] = [];
  for (const layer of layers) {
    const some = layer.size > 0 && layer.get(index);
    if (some) sprites.push(...some);
  }
  return sprites;
}

function findChangedCells(before: Frame, after: Frame): number[] {
  const changed = new Set<number>();
  collectChangedCells(before.walls, after.walls, changed);
  after.layers.forEach((layer, i) => collectChangedCells(before.layers[i]!, layer, changed));
  return [...changed];
}

/**
 * Paints frames on a canvas, repainting only the cells that differ from the previous frame. A cell
 * is always painted completely, floor first, and no pixel outside it is touched. So a partial
 * repaint gives the same pixels as a full one.
 */
export function createCellPainter(
  context: Context2D,
  settings: PaintSettings,
  options: ResolvedOptions,
): CellPainter {
  const { width, height } = context.canvas;
  const { cols, rows, wrap } = options;
  const { theme, colors, images, isTiny } = settings;
  const border = borderWidth(theme);
  const pen = createPen(context, settings);
  const paintSprites = createSpritePainter(pen);
  const background = pickImage(images, 'background');
  const backdrop = background && rasterize(settings, background, width, height, Math.max);
  const hasPlainWalls = isTiny && !images.has('wall');
  let shown: Frame | undefined;

  // Whole device pixels keep the edges sharp.
  const leftOf = (x: number): number => Math.round(((x + border) * width) / (cols + 2 * border));
  const topOf = (y: number): number => Math.round(((y + border) * height) / (rows + 2 * border));

  function boxOf({ x, y }: Cell): PixelBox {
    return [leftOf(x), topOf(y), leftOf(x + 1) - leftOf(x), topOf(y + 1) - topOf(y)];
  }

  function paintCell(frame: Frame, index: number): void {
    const cell = cellFromIndex(options, index);
    const box = boxOf(cell);
    const isBorder = isInBorder(options, cell);
    if (!isBorder && frame.visibleCells?.has(index) === false) return fillDarkness(pen, box);

    if (isBorder && !wrap) replaceBox(pen, colors.frame, box);
    else fillFloor(pen, cell, box, backdrop);
    if (isBorder && wrap) fillWrappingBorder(pen, box);

    const sprites = spritesAt(frame, index);
    const isWall = isBorder ? !wrap && theme.glyphs.wall : frame.walls.has(index);
    // A plain wall needs no clipping, which keeps a full repaint of a large maze fast.
    if (isWall && hasPlainWalls) fillBox(pen, colors.wall, box);
    else if (isWall) sprites.unshift({ paint: paintWall, data: cell });
    if (sprites.length) paintSprites(sprites, box);
  }

  return (frame) => {
    const canPatch = shown && !shown.visibleCells === !frame.visibleCells;
    const cells = canPatch
      ? findChangedCells(shown!, frame)
      : [...Array((cols + 2) * (rows + 2)).keys()];
    for (const index of cells) paintCell(frame, index);
    shown = frame;
    return cells.length;
  };
}
