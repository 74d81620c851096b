import { reportOnce } from '../dom/report-once';
import { createCache } from './cache';
import type { Sprite } from './sprite-layer';
import type { PixelBox } from './paint-ground';
import { CELL, createPen, type CanvasPen } from './canvas-pen';
import type { AnyCanvas } from './canvas-backend';

/** The limit of one board's bitmap cache: 32 MB. */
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
  const bitmaps = createCache<string, AnyCanvas>(MAX_CACHED_PIXELS / cellPixels ** 2);

  function paintCached(sprite: Sprite, key: string, [left, top, width, height]: PixelBox): void {
    const { x = 0, y = 0 } = sprite;
    const bitmap = bitmaps(key, () => {
      const own = backend.createContext(cellPixels, cellPixels);
      paintSprite(createPen(own, pen), { ...sprite, x: 0, y: 0 }, [0, 0, cellPixels, cellPixels]);
      return own.canvas;
    });
    // Copying to whole pixels is fast and sharp. A sprite that overlaps two cells is positioned
    // from their shared edge, so that its halves line up.
    const place = (start: number, size: number, offset: number): number =>
      Math.round(
        offset > 0 ? start + size - (1 - offset) * cellPixels : start + offset * cellPixels,
      );
    context.drawImage(bitmap, place(left, width, x), place(top, height, y));
  }

  /** The sprite is faded as a whole, so that its strokes don't show through each other. */
  function paintTranslucent(sprite: Sprite, [left, top, width, height]: PixelBox): void {
    scratch.resetTransform();
    scratch.clearRect(0, 0, cellPixels, cellPixels);
    paintSprite(scratchPen, sprite, [0, 0, width, height]);
    context.drawImage(scratch.canvas, left, top);
  }

  return (sprites, box) => {
    context.save();
    context.beginPath();
    context.rect(...box);
    context.clip();
    for (const sprite of sprites) {
      const { key, opacity = 1 } = sprite;
      if (key === undefined && opacity === 1) {
        paintSprite(pen, sprite, box);
        continue;
      }
      context.resetTransform();
      context.globalAlpha = opacity;
      if (key === undefined) paintTranslucent(sprite, box);
      else paintCached(sprite, key, box);
      context.globalAlpha = 1;
    }
    context.restore();
  };
}
