import { reportOnce } from '../dom/report-once';
import { createCache } from './cache';
import type { Sprite } from './sprite-layer';
import type { PixelBox } from './paint-ground';
import { CELL, createPen, type CanvasPen } from './canvas-pen';
import type { AnyCanvas } from './canvas-backend';

/** The limits of one board's bitmap cache: 32 MB, in a bounded number of canvases. */
const MAX_CACHED_BITMAPS = 2000;
const MAX_CACHED_PIXELS = 8e6;

function paintSprite(pen: CanvasPen, sprite: Sprite, [left, top, width, height]: PixelBox): void {
  const { x = 0, y = 0, scale = 1, angle } = sprite;
  const [across, down] = [(width * scale) / CELL, (height * scale) / CELL];
  pen.context.setTransform(across, 0, 0, down, left + width * (x + 0.5), top + height * (y + 0.5));
  if (angle) pen.context.rotate(angle);
  try {
    sprite.paint(pen, sprite.data);
  } catch (error) {
    reportOnce(error);
  }
}

/** Returns a function that paints sprites, clipped to a cell's box. */
export function createSpritePainter(pen: CanvasPen): (sprites: Sprite[], box: PixelBox) => void {
  const { context, cellPixels, backend } = pen;
  const scratch = backend.createContext(cellPixels, cellPixels);
  const scratchPen = createPen(scratch, pen);
  const bitmaps = createCache<string, AnyCanvas>(
    Math.min(MAX_CACHED_PIXELS / cellPixels ** 2, MAX_CACHED_BITMAPS),
  );

  /**
   * On one axis, the part of a bitmap that lies inside a cell, in whole pixels. A sprite that
   * overlaps two cells is positioned from their shared edge, so that its halves line up.
   */
  function overlap(
    start: number,
    size: number,
    offset: number,
  ): [from: number, to: number, length: number] {
    const position = Math.round(offset * cellPixels) + (offset > 0 ? size - cellPixels : 0);
    const inset = Math.max(position, 0);
    return [inset - position, start + inset, Math.min(position + cellPixels, size) - inset];
  }

  function paintCached(sprite: Sprite, key: string, [left, top, width, height]: PixelBox): void {
    const { x = 0, y = 0 } = sprite;
    const bitmap = bitmaps(key, () => {
      const own = backend.createContext(cellPixels, cellPixels);
      paintSprite(createPen(own, pen), { ...sprite, x: 0, y: 0 }, [0, 0, cellPixels, cellPixels]);
      return own.canvas;
    });
    const [fromX, toX, across] = overlap(left, width, x);
    const [fromY, toY, down] = overlap(top, height, y);
    if (across > 0 && down > 0)
      context.drawImage(bitmap, fromX, fromY, across, down, toX, toY, across, down);
  }

  /** The sprite is faded as a whole, so that its strokes don't show through each other. */
  function paintTranslucent(sprite: Sprite, [left, top, width, height]: PixelBox): void {
    scratch.resetTransform();
    scratch.clearRect(0, 0, cellPixels, cellPixels);
    paintSprite(scratchPen, sprite, [0, 0, width, height]);
    const down = Math.min(height, cellPixels);
    context.drawImage(scratch.canvas, 0, 0, width, down, left, top, width, down);
  }

  function paintClipped(sprite: Sprite, box: PixelBox): void {
    context.save();
    context.beginPath();
    context.rect(...box);
    context.clip();
    paintSprite(pen, sprite, box);
    context.restore();
  }

  return (sprites, box) => {
    for (const sprite of sprites) {
      const { key, opacity = 1 } = sprite;
      if (opacity !== 1) context.globalAlpha = opacity;
      if (key !== undefined) paintCached(sprite, key, box);
      else if (opacity !== 1) paintTranslucent(sprite, box);
      else paintClipped(sprite, box);
      if (opacity !== 1) context.globalAlpha = 1;
    }
  };
}
