import type { CanvasBackend } from './canvas-backend';

async function loadUrl(url: string): Promise<ImageBitmap> {
  const response = await fetch(url);
  return createImageBitmap(await response.blob());
}

/** Draws in a web worker, which has no elements. */
export const workerBackend: CanvasBackend = {
  createPath: (data) => new Path2D(data),
  createContext: (width, height) => new OffscreenCanvas(width, height).getContext('2d')!,
  loadImage: (source) => (typeof source === 'string' ? loadUrl(source) : source),
  imageAdvice:
    "A worker can't decode SVG, and needs CORS for another origin. Call prepareThemeForWorker in the page, and send its result",
};
