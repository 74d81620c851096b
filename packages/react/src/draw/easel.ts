import type { Cell, ResolvedOptions } from '@snake/core';
import { borderWidth, type Finish } from './paint-settings';
import { cellAt, findChanges, type Layer, type Sprite } from './layer';
import {
  fillBox,
  fillDarkness,
  fillFloor,
  fillOpenFrame,
  isInFrame,
  paintWall,
  wipeBox,
  type Box,
} from './paint-ground';
import { createSpritePainter } from './paint-sprites';
import { createPen, type Context } from './pen';
import { pictureOf, rasterize } from './pictures';

/** A scene at one moment. */
export interface Frame {
  /** The cells that have a wall. It holds no sprites. */
  walls: Layer;
  /** From the bottom up. An easel's frames all have as many. */
  layers: Layer[];
  /** On a dark board, the cells that can be seen. */
  lit?: Layer;
}

/** Paints a frame, and returns how many cells that took. */
export type Easel = (frame: Frame) => number;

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
  findChanges(before.walls, after.walls, changed);
  after.layers.forEach((layer, i) => findChanges(before.layers[i]!, layer, changed));
  return [...changed];
}

/**
 * Keeps a canvas showing one frame after another, by painting only the cells that differ from the
 * last. Each cell is painted from the ground up, and no pixel outside it. A full repaint is that for
 * every cell, so painting only some can never give a different picture.
 */
export function createEasel(context: Context, finish: Finish, options: ResolvedOptions): Easel {
  const { width, height } = context.canvas;
  const { cols, rows, wrap } = options;
  const { theme, colors, pictures, isTiny } = finish;
  const border = borderWidth(theme);
  const pen = createPen(context, finish);
  const paintSprites = createSpritePainter(pen);
  const background = pictureOf(pictures, 'background');
  const backdrop = background && rasterize(background, width, height, Math.max);
  const hasPlainWalls = isTiny && !pictures.has('wall');
  let shown: Frame | undefined;

  // Whole device pixels keep the edges sharp.
  const leftOf = (x: number): number => Math.round(((x + border) * width) / (cols + 2 * border));
  const topOf = (y: number): number => Math.round(((y + border) * height) / (rows + 2 * border));

  function boxOf({ x, y }: Cell): Box {
    return [leftOf(x), topOf(y), leftOf(x + 1) - leftOf(x), topOf(y + 1) - topOf(y)];
  }

  function paintCell(frame: Frame, index: number): void {
    const cell = cellAt(options, index);
    const box = boxOf(cell);
    const isFrame = isInFrame(options, cell);
    if (!isFrame && frame.lit?.has(index) === false) return fillDarkness(pen, box);

    if (isFrame && !wrap) wipeBox(pen, colors.frame, box);
    else fillFloor(pen, cell, box, backdrop);
    if (isFrame && wrap) fillOpenFrame(pen, box);

    const sprites = spritesAt(frame, index);
    const isWall = isFrame ? !wrap && theme.glyphs.wall : frame.walls.has(index);
    // A plain wall needs no clip, which keeps a full repaint of a large maze quick.
    if (isWall && hasPlainWalls) fillBox(pen, colors.wall, box);
    else if (isWall) sprites.unshift({ paint: paintWall, data: cell });
    if (sprites.length) paintSprites(sprites, box);
  }

  return (frame) => {
    const canPatch = shown && !shown.lit === !frame.lit;
    const cells = canPatch
      ? findChangedCells(shown!, frame)
      : [...Array((cols + 2) * (rows + 2)).keys()];
    for (const index of cells) paintCell(frame, index);
    shown = frame;
    return cells.length;
  };
}
