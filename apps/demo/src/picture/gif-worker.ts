import { countSnakes, type GameState } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { createFrameDrawer, type DrawOptions } from '@snake/react/draw';
import { fullEngine } from '../twists/full-engine';
import { encodeGif, type GifFrame } from './encode-gif';
import { FRAME_MS, listLastFrames } from './replay-frames';

export interface GifRequest extends Pick<DrawOptions, 'theme'> {
  /** The replay's text. */
  replay: string;
}

export type GifMessage = { progress: number } | { gif: Blob } | { error: string };

const CLIP_MS = 10_000;
/** Long enough for a win's confetti to end. */
const AFTER_END_MS = 2000;
/** The approximate length of the GIF's longer side. */
const GIF_PIXELS = 440;
const MIN_CELL_PIXELS = 4;
const MAX_CELL_PIXELS = 32;

/** A GIF's size follows the area that moves, so more snakes get smaller cells to stay under 1 MB. */
function chooseCellSize({ options }: GameState): number {
  const fitting = GIF_PIXELS / (Math.max(options.cols, options.rows) + 1);
  const affordable = MAX_CELL_PIXELS / countSnakes(options) ** 0.4;
  return Math.max(Math.round(Math.min(fitting, affordable)), MIN_CELL_PIXELS);
}

function send(message: GifMessage): void {
  postMessage(message);
}

async function makeGif({ replay, theme }: GifRequest): Promise<Blob> {
  const decoded = createReplays(fullEngine).decodeReplay(replay);
  const frames = listLastFrames(decoded, fullEngine, CLIP_MS, AFTER_END_MS);
  const [firstState] = frames[0]!;
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const options = { theme, engine: fullEngine, cellSize: chooseCellSize(firstState) };
  const drawFrame = await createFrameDrawer(canvas, firstState, options);

  // Drawing is the first half of the progress, and encoding the second.
  function* drawFrames(): Iterable<GifFrame> {
    for (const [index, frame] of frames.entries()) {
      drawFrame(...frame);
      yield { image: context.getImageData(0, 0, canvas.width, canvas.height), delayMs: FRAME_MS };
      send({ progress: index / frames.length / 2 });
    }
  }
  const bytes = encodeGif(drawFrames(), (fraction) => send({ progress: (1 + fraction) / 2 }));
  return new Blob([bytes], { type: 'image/gif' });
}

addEventListener('message', ({ data }: MessageEvent<GifRequest>) => {
  makeGif(data).then(
    (gif) => send({ gif }),
    (error) => send({ error: String(error) }),
  );
});
