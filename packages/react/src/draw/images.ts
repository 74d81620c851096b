import { SnakeError } from '@snake/core';
import { reportOnce } from '../dom/report-once';
import type { ResolvedTheme, ThemeImage } from '../themes/theme';

export type LoadedImage = Exclude<ThemeImage, string>;

/** A theme's pictures by name. A list has a gap for each that hasn't arrived. */
export type LoadedImages = ReadonlyMap<string | undefined, (LoadedImage | undefined)[]>;

/** @param choice Any whole number, which chooses from a list. */
export function pickImage(
  pictures: LoadedImages,
  name?: string,
  choice = 0,
): LoadedImage | undefined {
  const list = pictures.get(name);
  return list?.[choice % list.length];
}

function isImageElement(picture: LoadedImage): picture is HTMLImageElement {
  return 'decode' in picture;
}

/** @param url It is asked for with CORS, so that the canvas can still be saved as a file. */
function createImage(url: string): HTMLImageElement {
  return Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
}

/**
 * Reports a theme's pictures now, and again as each one arrives.
 *
 * @returns A promise that resolves when the last has arrived or failed.
 */
export async function loadImages(
  { images }: ResolvedTheme,
  report: (pictures: LoadedImages) => void,
): Promise<void> {
  const pictures = new Map<string, (LoadedImage | undefined)[]>();
  const arrivals: Promise<void>[] = [];

  async function wait(name: string, image: HTMLImageElement, index: number): Promise<void> {
    try {
      await image.decode();
    } catch {
      const advice = 'It must be an image, and one from another origin must allow CORS';
      const message = `theme.images.${name}: can't load ${image.src.slice(0, 200)}. ${advice}`;
      return reportOnce(new SnakeError('invalid-prop', message));
    }
    pictures.get(name)![index] = image;
    report(new Map(pictures));
  }

  for (const [name, sources] of Object.entries(images)) {
    const list = sources.map((source, index) => {
      const picture = typeof source === 'string' ? createImage(source) : source;
      if (!isImageElement(picture) || (picture.complete && picture.naturalWidth)) return picture;
      arrivals.push(wait(name, picture, index));
    });
    pictures.set(name, list);
  }
  report(pictures);
  await Promise.all(arrivals);
}

export function createCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d')!;
}

/**
 * A picture at the very size that it is shown in, so that an SVG is drawn once and is sharp.
 *
 * @param fit `Math.min` to show all of it, or `Math.max` to cover the area.
 */
export function rasterize(
  picture: LoadedImage,
  width: number,
  height: number,
  fit: (a: number, b: number) => number,
): OffscreenCanvas {
  // An image on the page has the size that it is laid out in, and some SVGs have none.
  const [ownWidth, ownHeight] = isImageElement(picture)
    ? [picture.naturalWidth || width, picture.naturalHeight || height]
    : [picture.width, picture.height];
  const scale = fit(width / ownWidth, height / ownHeight);
  const [across, down] = [ownWidth * scale, ownHeight * scale];
  const context = createCanvas(width, height);
  context.imageSmoothingQuality = 'high';
  if (ownWidth && ownHeight) {
    context.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
  }
  return context.canvas;
}
