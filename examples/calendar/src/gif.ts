import type { ImageData } from '@napi-rs/canvas';
import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc/dist/gifenc.esm.js';

export interface Frame {
  image: ImageData;
  delayMs: number;
}

/** The palette index of a pixel that hasn't changed. Runs of it compress to almost nothing. */
const UNCHANGED = 0;
/** The GIF disposal method that draws the next frame over this one. */
const KEEP_FRAME = 1;

/** Evenly spread colours, for what the first frame lacks, such as the winner's crown. */
const LEVELS = [0, 64, 128, 192, 255];
const SPARE_COLORS = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => [r, g, b])));

/** Encodes a looping GIF. Its palette is chosen from the first frame. */
export async function encodeGif(frames: AsyncIterable<Frame>): Promise<Uint8Array> {
  const gif = GIFEncoder();
  const indexOfColor = new Map<number, number>();
  let palette: number[][] | undefined;
  let previous: Uint32Array | undefined;

  for await (const { image, delayMs } of frames) {
    const pixels = new Uint32Array(image.data.buffer);
    palette ??= [
      ...quantize(new Uint8Array(pixels.buffer), 255 - SPARE_COLORS.length),
      ...SPARE_COLORS,
    ];

    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let i = 0; i < pixels.length; i++) {
      const color = pixels[i]!;
      if (color === previous?.[i]) continue;
      if (!indexOfColor.has(color)) {
        const rgb = [...image.data.subarray(4 * i, 4 * i + 3)];
        indexOfColor.set(color, 1 + nearestColorIndex(palette, rgb));
      }
      indexes[i] = indexOfColor.get(color)!;
    }

    gif.writeFrame(indexes, image.width, image.height, {
      palette: previous ? undefined : [[0, 0, 0], ...palette],
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
      delay: delayMs,
    });
    previous = pixels;
  }
  gif.finish();
  return gif.bytes();
}
