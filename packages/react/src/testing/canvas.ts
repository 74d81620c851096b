import { vi } from 'vitest';

/** Replaces time and frames with ones that the test moves on. The canvas stays real. */
export async function startFakeClock(container) {
  await vi.waitUntil(() => isPainted(container.querySelector('canvas')), { timeout: 20_000 });
  await frames(2);
  vi.useFakeTimers();
}

export async function frames(count) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

export function pixelsOf(canvas) {
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
}

export function isPainted(canvas) {
  return pixelsOf(canvas).at(-1) === 255;
}

export function countDifferences(a, b) {
  const { length } = a;
  let count = Math.abs(length - b.length);
  for (let i = 0; i < length; i++) if (a[i] !== b[i]) count++;
  return count;
}

/** The colour at a point, in cells from the centre of the top left one, inside half a cell of frame. */
export function colorAt(canvas, cols, x, y) {
  const size = canvas.width / (cols + 1);
  const { data } = canvas.getContext('2d').getImageData((x + 1) * size, (y + 1) * size, 1, 1);
  return `#${[...data.slice(0, 3)].map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** The canvas in a container, once it has a picture on it. */
export async function waitForPaintedCanvas(container) {
  const canvas = container.querySelector('canvas');
  await vi.waitUntil(() => isPainted(canvas), { timeout: 20_000 });
  return canvas;
}

/** The pixels of one cell, inside half a cell of frame. */
export function cellPixels(canvas, cols, x, y) {
  const size = canvas.width / (cols + 1);
  return canvas.getContext('2d').getImageData((x + 0.5) * size, (y + 0.5) * size, size, size).data;
}

/**
 * Lets a file's tests stub `devicePixelRatio`. Call it before any of them, since WebKit goes on
 * using the real getter in code that has often read it.
 */
export function allowStubbingDensity() {
  Object.defineProperty(window, 'devicePixelRatio', { value: devicePixelRatio, writable: true });
}
