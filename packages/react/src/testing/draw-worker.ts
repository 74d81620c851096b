import { drawGame } from '../draw/index';

const errors = [];
self.reportError = (error) => errors.push(error.message);

self.onmessage = async ({ data: { state, theme } }) => {
  const canvas = new OffscreenCanvas(1, 1);
  await drawGame(canvas, state, { theme, cellSize: 40 });
  postMessage({ bitmap: canvas.transferToImageBitmap(), errors });
};
