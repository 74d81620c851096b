import type { Pen } from '../looks/pen';
import { createCache } from './cache';
import type { AnyCanvas, Context2D, LoadedImage } from './canvas-backend';
import { angleOf } from './geometry';
import type { PaintSettings } from './paint-settings';
import { rasterize } from './images';

/** The width of a cell in pen units. The origin is the cell's centre. */
export const CELL = 100;
export const SHADOW = '#0002';
export const SHADE = '#0003';
export const SHINE = '#fff5';

/** The caches are limited, since a look can generate any number of paths and texts. */
const MAX_CACHED = 500;
/** Keeps a very small glyph, such as a full stop, from being enlarged to fill its cell. */
const MIN_GLYPH_SIZE = 30;

/** The `Pen` that the built-in artwork gets. It also has the canvas context and the settings. */
export interface CanvasPen extends Pen, PaintSettings {
  context: Context2D;
  /** A darker shade of a colour. */
  darken(color: string): string;
  /** Draws an image, scaled to fit a cell. */
  image(image: LoadedImage): void;
}

/** `color-mix` is only for notations such as `oklch`, since Node and Safari 16.1 lack it. */
function darken(color: string): string {
  if (!color.startsWith('rgb')) return `color-mix(in srgb,${color} 74%,#001)`;
  const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g)!.map(Number);
  return `rgba(${[0.74 * red!, 0.74 * green!, 0.74 * blue! + 4].map(Math.round)},${alpha})`;
}

export function createPen(context: Context2D, settings: PaintSettings): CanvasPen {
  const { isSquare, cellPixels, backend, theme } = settings;
  const paths = createCache<string, Path2D>(MAX_CACHED);
  const metrics = createCache<string, TextMetrics>(MAX_CACHED);
  const rasters = createCache<LoadedImage, AnyCanvas>(MAX_CACHED);
  const darkColors = createCache<string, string>(MAX_CACHED);
  const pathOf = (data: string): Path2D => paths(data, () => backend.createPath(data));
  context.font = `bold ${CELL}px sans-serif`;
  context.imageSmoothingEnabled = !theme.pixelated;
  context.lineJoin = 'round';
  context.lineCap = isSquare ? 'square' : 'round';

  const pen: CanvasPen = {
    ...settings,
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
    // Text is centred and scaled by its bounding box, so that it fits its cell in any font.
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
    darken: (color) => darkColors(color, () => darken(color)),
    image(image) {
      const raster = rasters(image, () =>
        rasterize(settings, image, cellPixels, cellPixels, Math.min),
      );
      context.drawImage(raster, -CELL / 2, -CELL / 2, CELL, CELL);
    },
  };
  return pen;
}
