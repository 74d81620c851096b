import type { CanvasBackend, Context2D, LoadedImage } from './canvas-backend';

/** A canvas of any kind: an element, an `OffscreenCanvas`, or one from a library for Node. */
export interface DrawTarget {
  width: number;
  height: number;
  getContext(type: '2d'): unknown;
}

/** The exports of a canvas library for Node: `import * as canvasLibrary from '@napi-rs/canvas'`. */
export interface CanvasLibrary {
  Path2D: new (data: string) => object;
  createCanvas(width: number, height: number): DrawTarget;
  loadImage(source: string | Uint8Array): Promise<object>;
}

/** The part of a file's URL before its path. On Windows the path starts at the drive's letter. */
const FILE_URL = /^file:\/\/(\/(?=\w:))?/i;
const SVG_DATA_URL = /^data:image\/svg\+xml(;(charset=)?utf-?8)?,/i;
/** The library turns an SVG into pixels as it loads it, so one without a size is given this one. */
const SVG_PIXELS = 1024;

/** The SVG in a data URL, as a file that the library can load. */
function readSvg(url: string): Uint8Array {
  const svg = decodeURIComponent(url.replace(SVG_DATA_URL, ''));
  const size = `width="${SVG_PIXELS}" height="${SVG_PIXELS}"`;
  const hasSize = /<svg[^>]*\s(width|height)=/.test(svg);
  return new TextEncoder().encode(hasSize ? svg : svg.replace('<svg', `<svg ${size}`));
}

function toLibrarySource(source: string): string | Uint8Array {
  if (FILE_URL.test(source)) return decodeURIComponent(source.replace(FILE_URL, ''));
  return SVG_DATA_URL.test(source) ? readSvg(source) : source;
}

/** Draws in Node, with the host's canvas library. */
export function createNodeBackend(library: CanvasLibrary): CanvasBackend {
  const load = async (source: string): Promise<LoadedImage> =>
    (await library.loadImage(toLibrarySource(source))) as LoadedImage;
  return {
    createPath: (data) => new library.Path2D(data) as Path2D,
    createContext: (width, height) =>
      library.createCanvas(width, height).getContext('2d') as Context2D,
    loadImage: (source) => (typeof source === 'string' ? load(source) : source),
    imageAdvice: 'In Node it must be a file path or a full URL',
  };
}
