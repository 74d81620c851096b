import { resolveTheme } from '../themes/resolve-theme';
import type { Theme, ThemeName } from '../themes/theme';
import type { LoadedImage } from './canvas-backend';
import { loadImages, naturalSize, rasterize } from './images';
import { pageBackend } from './page-backend';

/** The length of an image's longer side, in pixels. An SVG is sharp up to this size. */
const BACKGROUND_PIXELS = 1024;
const CELL_PIXELS = 256;

/**
 * Loads a theme's images in the page, and returns the theme with bitmaps in their place. It can
 * then be sent to a worker, which can neither decode SVG nor receive elements.
 *
 * @example
 * worker.postMessage({ state, theme: await prepareThemeForWorker(reefTheme) });
 */
export async function prepareThemeForWorker(theme: ThemeName | Theme = {}): Promise<Theme> {
  const style = { theme: resolveTheme('classic', theme), backend: pageBackend };

  function toBitmap(image: LoadedImage, pixels: number): Promise<ImageBitmap> {
    const [width, height] = naturalSize(image, [pixels, pixels]);
    const scale = pixels / Math.max(width, height, 1);
    const scaled = (side: number): number => Math.max(Math.round(side * scale), 1);
    return createImageBitmap(rasterize(style, image, scaled(width), scaled(height), Math.max));
  }

  const images: Theme['images'] = {};
  for (const [name, list] of await loadImages(style)) {
    const pixels = name === 'background' ? BACKGROUND_PIXELS : CELL_PIXELS;
    const bitmaps = list.flatMap((image) => (image ? toBitmap(image, pixels) : []));
    if (bitmaps.length) images[name!] = await Promise.all(bitmaps);
  }
  return { ...(typeof theme === 'string' ? { base: theme } : theme), images };
}
