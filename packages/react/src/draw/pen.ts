import type { Pen } from '../looks/pen';
import { createCache } from './cache';
import { angleOf } from './cells';
import type { Finish } from './paint-settings';
import { rasterize, type Picture } from './pictures';

/** A cell is this many units wide, with the origin at its centre. */
export const CELL = 100;
export const SHADOW = '#0002';
export const SHADE = '#0003';
export const SHINE = '#fff5';

/** A look may make up paths and texts without end. */
const MAX_CACHED = 500;
/** A glyph as small as a full stop isn't blown up to fill its cell. */
const MIN_GLYPH_SIZE = 30;

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The pen of our own artwork, which may also use the canvas itself. */
export interface FullPen extends Pen, Finish {
  context: Context;
  /** The colour of something in its own shadow. */
  darken(color: string): string;
  /** Draws a picture as large as fits a cell. */
  stamp(picture: Picture): void;
}

export function createPen(context: Context, finish: Finish): FullPen {
  const { isSquare, cellPixels } = finish;
  const paths = createCache<string, Path2D>(MAX_CACHED);
  const metrics = createCache<string, TextMetrics>(MAX_CACHED);
  const stamps = createCache<Picture, OffscreenCanvas>(MAX_CACHED);
  const darks = createCache<string, string>(MAX_CACHED);
  const pathOf = (data: string): Path2D => paths(data, () => new Path2D(data));
  context.font = `bold ${CELL}px sans-serif`;
  context.lineJoin = 'round';
  context.lineCap = isSquare ? 'square' : 'round';

  const pen: FullPen = {
    ...finish,
    context,
    fill(color, path) {
      context.fillStyle = color;
      context.fill(pathOf(path));
    },
    stroke(color, path, width = 8) {
      context.strokeStyle = color;
      context.lineWidth = width;
      context.stroke(pathOf(path));
    },
    dot(color, x, y, radius) {
      context.fillStyle = color;
      // A square of this side has about the disc's area.
      const side = 1.8 * radius;
      if (isSquare) return context.fillRect(x - side / 2, y - side / 2, side, side);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    },
    // Text is centred and scaled by its ink, so that it fits its cell in any font.
    text(color, text, size = 80) {
      const {
        actualBoundingBoxLeft: left,
        actualBoundingBoxRight: right,
        actualBoundingBoxAscent: top,
        actualBoundingBoxDescent: bottom,
      } = metrics(text, () => context.measureText(text));
      context.fillStyle = color;
      pen.at({ scale: size / Math.max(left + right, top + bottom, MIN_GLYPH_SIZE) }, () =>
        context.fillText(text, (left - right) / 2, (top - bottom) / 2),
      );
    },
    at({ x = 0, y = 0, scale = 1, facing, opacity }, paint) {
      context.save();
      context.transform(scale, 0, 0, scale, x, y);
      if (facing) context.rotate(angleOf(facing));
      if (opacity !== undefined) context.globalAlpha *= opacity;
      try {
        paint();
      } finally {
        context.restore();
      }
    },
    darken: (color) => darks(color, () => `color-mix(in srgb,${color} 74%,#001)`),
    stamp(picture) {
      const stamp = stamps(picture, () => rasterize(picture, cellPixels, cellPixels, Math.min));
      context.drawImage(stamp, -CELL / 2, -CELL / 2, CELL, CELL);
    },
  };
  return pen;
}
