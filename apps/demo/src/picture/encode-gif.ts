// Node finds no named exports in the package's main file, and the README's script runs in Node.
import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc/dist/gifenc.esm.js';

export interface GifFrame {
  image: Pick<ImageData, 'data' | 'width' | 'height'>;
  delayMs: number;
}

/** The pixels in which a frame differs from the one before it. */
interface FrameChange {
  positions: Uint32Array;
  /** One RGBA colour for each position. */
  colors: Uint32Array;
  delayMs: number;
}

/** The last of the 256 palette entries means "unchanged". */
const TRANSPARENT = 255;
/** The GIF disposal method that draws the next frame over this one. */
const KEEP_FRAME = 1;
const MAX_PALETTE_SAMPLES = 500_000;

function findChange(
  pixels: Uint32Array,
  previous: Uint32Array | undefined,
  delayMs: number,
): FrameChange {
  const changed: number[] = [];
  for (let i = 0; i < pixels.length; i++) if (pixels[i] !== previous?.[i]) changed.push(i);
  const positions = new Uint32Array(changed);
  return { positions, colors: positions.map((position) => pixels[position]!), delayMs };
}

/** One palette for all frames, so that a repainted floor matches the floor around it. */
function choosePalette(changes: FrameChange[]): number[][] {
  const total = changes.reduce((sum, { colors }) => sum + colors.length, 0);
  const stride = Math.ceil(total / MAX_PALETTE_SAMPLES);
  const samples: number[] = [];
  for (const { colors } of changes) {
    for (let i = 0; i < colors.length; i += stride) samples.push(colors[i]!);
  }
  return quantize(new Uint8Array(new Uint32Array(samples).buffer), TRANSPARENT);
}

/**
 * Encodes opaque frames of one size as a looping GIF. Pixels that don't change are written as
 * transparent, which compresses to almost nothing.
 *
 * @param onProgress Called with the fraction of frames written, after all of them have been read.
 */
export function encodeGif(
  frames: Iterable<GifFrame>,
  onProgress?: (fraction: number) => void,
): Uint8Array<ArrayBuffer> {
  const changes: FrameChange[] = [];
  let [width, height] = [0, 0];
  let previous: Uint32Array | undefined;
  for (const { image, delayMs } of frames) {
    ({ width, height } = image);
    const pixels = new Uint32Array(image.data.buffer, image.data.byteOffset, width * height);
    const change = findChange(pixels, previous, delayMs);
    if (change.positions.length) changes.push(change);
    else changes.at(-1)!.delayMs += delayMs;
    previous = pixels;
  }

  const palette = choosePalette(changes);
  // gifenc's `applyPalette` rounds colours differently in each frame, which leaves faint trails.
  const paletteIndexes = new Map<number, number>();
  function paletteIndexOf(color: number): number {
    if (!paletteIndexes.has(color)) {
      const rgb = [color & 255, (color >> 8) & 255, (color >> 16) & 255];
      paletteIndexes.set(color, nearestColorIndex(palette, rgb));
    }
    return paletteIndexes.get(color)!;
  }

  const gif = GIFEncoder();
  const fullPalette = Array.from({ length: TRANSPARENT + 1 }, (_, i) => palette[i] ?? [0, 0, 0]);
  const indexes = new Uint8Array(width * height);
  changes.forEach(({ positions, colors, delayMs }, frame) => {
    indexes.fill(TRANSPARENT);
    positions.forEach((position, i) => (indexes[position] = paletteIndexOf(colors[i]!)));
    gif.writeFrame(indexes, width, height, {
      palette: frame ? undefined : fullPalette,
      delay: delayMs,
      transparent: frame > 0,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_FRAME,
    });
    onProgress?.((frame + 1) / changes.length);
  });
  gif.finish();
  return gif.bytes();
}
