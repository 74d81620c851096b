import type { GameState } from '@snake/core';
import { drawGame, type Theme } from '@snake/react/draw';

onmessage = async ({ data }: MessageEvent<{ state: GameState; theme: Theme }>) => {
  const canvas = new OffscreenCanvas(1, 1);
  await drawGame(canvas, data.state, { theme: data.theme, cellSize: 24 });
  postMessage(await canvas.convertToBlob());
};
