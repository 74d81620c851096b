import type { ThemeImage } from '../themes/theme';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type AnyCanvas = HTMLCanvasElement | OffscreenCanvas;
export type LoadedImage = Exclude<ThemeImage, string>;

/** The parts of drawing that differ between a page, a worker and Node. */
export interface CanvasBackend {
  createPath(data: string): Path2D;
  /** The context of a new canvas that isn't shown anywhere. */
  createContext(width: number, height: number): Context2D;
  /** Returns an image that is ready to draw as it is, and a promise for any other. */
  loadImage(source: ThemeImage): LoadedImage | Promise<LoadedImage>;
  /** What to tell the host when an image fails to load. */
  imageAdvice: string;
}
