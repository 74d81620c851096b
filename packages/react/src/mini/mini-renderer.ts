import { combineCleanups, listen, windowOf } from '../dom/listen';
import { watchResize } from '../dom/watch-resize';
import { watchColors } from '../draw/watch-colors';
import { createMiniPainter, type MiniPainter } from './mini-painter';
import type { MiniStore } from './mini-store';

/** The colour of the surrounding text, with this opacity. */
export function tint(percent: number): string {
  return `color-mix(in srgb,currentColor ${percent}%,#0000)`;
}

/** Keeps a canvas showing a store's game, sharply and in the page's colours. Returns a cleanup function. */
export function startRenderer(
  canvas: HTMLCanvasElement,
  store: MiniStore,
): (() => void) | undefined {
  const view = windowOf(canvas);
  // jsdom lacks this observer, and would log an error for `getContext`.
  const context = 'IntersectionObserver' in view && canvas.getContext('2d');
  if (!context) return;

  let paint: MiniPainter;
  let stopWatchingDensity: (() => void) | undefined;
  const draw = (): void => paint(store.getState().state);

  const colors = { wall: tint(40), player1: tint(100), food: tint(100), bonus: tint(100) };
  const colorWatcher = watchColors(canvas.parentElement!, { colors }, (resolved) => {
    paint = createMiniPainter(context, resolved);
    draw();
  });

  function resize(): void {
    const { devicePixelRatio } = view;
    const { width, height } = canvas.getBoundingClientRect();
    // A dialog may be scaled down while it opens, so the layout size is the minimum. That is rounded.
    canvas.width = Math.round(Math.max(width, canvas.offsetWidth - 0.5) * devicePixelRatio);
    canvas.height = Math.round(Math.max(height, canvas.offsetHeight - 0.5) * devicePixelRatio);
    // This also repaints the canvas, which setting its size has cleared.
    colorWatcher.read();
    stopWatchingDensity?.();
    stopWatchingDensity = listen(
      view.matchMedia(`(resolution:${devicePixelRatio}dppx)`),
      'change',
      resize,
    );
  }

  return combineCleanups(
    colorWatcher.stop,
    store.subscribe(draw),
    watchResize([canvas], resize),
    listen(canvas, 'contextrestored', resize),
    () => stopWatchingDensity?.(),
  );
}
