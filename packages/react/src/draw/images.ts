import { SnakeError } from '@snake/core';
import { reportOnce } from '../dom/report-once';
import { INVALID_PROP } from '../props/check-props';
import type { ResolvedTheme } from '../themes/theme';
import type { AnyCanvas, CanvasBackend, LoadedImage } from './canvas-backend';

/** A theme's images by name. An image that hasn't loaded is `undefined` in its list. */
export type LoadedImages = ReadonlyMap<string | undefined, (LoadedImage | undefined)[]>;

/** @param index Any integer from 0. It wraps around the list of images with that name. */
export function pickImage(images: LoadedImages, name?: string, index = 0): LoadedImage | undefined {
  const list = images.get(name);
  return list?.[index % list.length];
}

/**
 * Calls `onChange` at once with the images that are ready, and again whenever another has loaded.
 *
 * @returns A promise that resolves when every image has loaded or failed.
 */
export async function loadImages(
  { theme, backend }: { theme: ResolvedTheme; backend: CanvasBackend },
  onChange?: (images: LoadedImages) => void,
): Promise<LoadedImages> {
  const images = new Map<string, (LoadedImage | undefined)[]>();
  const pending: Promise<void>[] = [];

  for (const [name, sources] of Object.entries(theme.images)) {
    const list = sources.map((source, index): LoadedImage | undefined => {
      const image = backend.loadImage(source);
      if (!('then' in image)) return image;

      function onLoad(loaded: LoadedImage): void {
        list[index] = loaded;
        onChange?.(new Map(images));
      }
      function onError(): void {
        const url = `${(source as HTMLImageElement).src ?? source}`.slice(0, 200);
        const message = `theme.images.${name}: can't load ${url}. ${backend.imageAdvice}`;
        reportOnce(new SnakeError(INVALID_PROP, message));
      }
      pending.push(image.then(onLoad, onError));
    });
    images.set(name, list);
  }
  onChange?.(images);
  await Promise.all(pending);
  return images;
}

/** An image's own size, whatever size the page shows it at. An SVG may have none. */
export function naturalSize(image: LoadedImage, fallback: [number, number]): [number, number] {
  return 'naturalWidth' in image
    ? [image.naturalWidth || fallback[0], image.naturalHeight || fallback[1]]
    : [image.width, image.height];
}

/**
 * Draws an image on a new canvas of the size that it is shown at, so that it is scaled only once.
 *
 * @param fit `Math.min` to show the whole image, or `Math.max` to cover the canvas.
 */
export function rasterize(
  { theme, backend }: { theme: ResolvedTheme; backend: CanvasBackend },
  image: LoadedImage,
  width: number,
  height: number,
  fit: (a: number, b: number) => number,
): AnyCanvas {
  const [ownWidth, ownHeight] = naturalSize(image, [width, height]);
  const scale = fit(width / ownWidth, height / ownHeight);
  const [across, down] = [ownWidth * scale, ownHeight * scale];
  const context = backend.createContext(width, height);
  context.imageSmoothingEnabled = !theme.pixelated || scale < 1;
  context.imageSmoothingQuality = 'high';
  if (ownWidth && ownHeight) {
    context.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
  }
  return context.canvas;
}
