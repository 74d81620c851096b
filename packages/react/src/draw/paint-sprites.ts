import { reportOnce } from '../dom/report-once';
import { createCache } from './cache';
import type { Sprite } from './layer';
import type { Box } from './paint-ground';
import { CELL, createPen, type FullPen } from './pen';
import { createCanvas } from './pictures';

/** How many pixels a board may keep in copies of sprites: 32 MB. */
const MAX_COPIED_PIXELS = 8e6;

function paintSprite(pen: FullPen, sprite: Sprite, [left, top, width, height]: Box): void {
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

/** Returns a function that paints sprites into a cell's box, and no pixel outside it. */
export function createSpritePainter(pen: FullPen): (sprites: Sprite[], box: Box) => void {
  const { context, cellPixels } = pen;
  const scratch = createCanvas(cellPixels, cellPixels);
  const scratchPen = createPen(scratch, pen);
  const copies = createCache<string, ImageBitmap>(MAX_COPIED_PIXELS / cellPixels ** 2);

  function paintApart(sprite: Sprite, width: number, height: number): OffscreenCanvas {
    scratch.resetTransform();
    scratch.clearRect(0, 0, cellPixels, cellPixels);
    paintSprite(scratchPen, sprite, [0, 0, width, height]);
    return scratch.canvas;
  }

  function paintCopy(sprite: Sprite, key: string, [left, top, width, height]: Box): void {
    const { x = 0, y = 0 } = sprite;
    const copy = copies(key, () =>
      paintApart({ ...sprite, x: 0, y: 0 }, cellPixels, cellPixels).transferToImageBitmap(),
    );
    // On whole pixels a copy is quick and sharp. It is placed from the edge that it hangs over,
    // which the next cell shares, so that its parts meet.
    const place = (start: number, size: number, offset: number): number =>
      Math.round(
        offset > 0 ? start + size - (1 - offset) * cellPixels : start + offset * cellPixels,
      );
    context.drawImage(copy, place(left, width, x), place(top, height, y));
  }

  /** It is faded as a whole, so that its strokes don't show through each other. */
  function paintFaint(sprite: Sprite, [left, top, width, height]: Box): void {
    // Making a bitmap of it, as a copy does once, is too slow in Firefox for every frame.
    context.drawImage(paintApart(sprite, width, height), left, top);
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
      if (key === undefined) paintFaint(sprite, box);
      else paintCopy(sprite, key, box);
      context.globalAlpha = 1;
    }
    context.restore();
  };
}
