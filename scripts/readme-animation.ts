// Makes the README's animation: bots play a game, which is drawn in Node with no browser.
import { writeFileSync } from 'node:fs';
import * as canvasLibrary from '@napi-rs/canvas';
import { defaultEngine } from '@snake/core';
import { createRival, playGame } from '@snake/core/bots';
import { createFrameDrawer, mixedFruit } from '@snake/react/draw';
import { encodeGif, type GifFrame } from '../apps/demo/src/picture/encode-gif';
import { FRAME_MS, listLastFrames } from '../apps/demo/src/picture/replay-frames';

const DURATION_MS = 4400;
const MAX_BYTES = 500_000;

const { replay } = playGame({
  options: { cols: 19, rows: 9, seed: 3, snakes: 3, food: { count: 4 } },
  bots: [createRival('hard'), createRival('hard'), createRival('hard')],
  maxTicks: 90,
});
const frames = listLastFrames(replay, defaultEngine, DURATION_MS);
const canvas = canvasLibrary.createCanvas(1, 1);
const drawFrame = await createFrameDrawer(canvas, frames[0]![0], {
  theme: { images: { food: mixedFruit } },
  cellSize: 28,
  canvasLibrary,
});

function* drawFrames(): Iterable<GifFrame> {
  for (const frame of frames) {
    drawFrame(...frame);
    const image = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    yield { image: image as GifFrame['image'], delayMs: FRAME_MS };
  }
}

const gif = encodeGif(drawFrames());
if (gif.length > MAX_BYTES) throw new Error(`The GIF has ${gif.length} bytes, over ${MAX_BYTES}`);
writeFileSync(new URL('../docs/snake.gif', import.meta.url), gif);
console.log(`docs/snake.gif: ${frames.length} frames, ${gif.length} bytes`);
