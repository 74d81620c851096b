import { listen, combineCleanups, windowOf } from '../dom/listen';
import { clamp } from './math';
import { watchBounds } from './watch-bounds';

// The lowest canvas limits among browsers. A larger canvas would be blank.
const MAX_SIDE = 16_384;
const MAX_AREA = 16_777_216;
/** Enlargement is rounded up to a multiple of this, so a page that animates it seldom repaints. */
const ENLARGEMENT_STEP = 0.25;

/** A pinch enlarges every board on the page, and a phone has only so much memory for canvases. */
const MAX_PINCHED_DENSITY = 6;

export type Size = [width: number, height: number];

/** Rounds a size to whole pixels, and scales it down if it is past the canvas limits. */
export function limitCanvasSize(width: number, height: number): Size {
  const scale = Math.min(
    1,
    MAX_SIDE / width,
    MAX_SIDE / height,
    Math.sqrt(MAX_AREA / (width * height)),
  );
  const round = scale < 1 ? Math.floor : Math.round;
  return [round(width * scale), round(height * scale)];
}

/** A browser without `currentCSSZoom` also leaves CSS zoom out of `getBoundingClientRect`. */
function unmeasuredZoomOf(element: Element | null): number {
  if (!element || 'currentCSSZoom' in (element as object)) return 1;
  const zoom = Number(windowOf(element).getComputedStyle(element).zoom) || 1;
  return zoom * unmeasuredZoomOf(element.parentElement);
}

/** How much larger than its layout an element is shown, by transforms, CSS zoom and a pinch. */
function enlargementOf(element: Element, { width, height }: DOMRectReadOnly): number {
  const shown = element.getBoundingClientRect();
  const { visualViewport, devicePixelRatio } = windowOf(element);
  const pinch = clamp(MAX_PINCHED_DENSITY / devicePixelRatio, 1, visualViewport?.scale ?? 1);
  const enlargement =
    Math.max(shown.width / width, shown.height / height) * unmeasuredZoomOf(element) * pinch;
  // Layout rounds a little, which isn't an enlargement.
  return Math.max(1, Math.ceil(enlargement / ENLARGEMENT_STEP - 0.05) * ENLARGEMENT_STEP) || 1;
}

/**
 * Reports the pixel size that a canvas should have, now and on every change. Returns a cleanup
 * function.
 */
export function watchSize(
  canvas: HTMLCanvasElement,
  onChange: (width: number, height: number) => void,
): () => void {
  const view = windowOf(canvas);
  let layout: ResizeObserverEntry | undefined;
  let reported = '';
  let stopWatchingDensity: () => void;

  function measure(): void {
    if (!layout) return;
    const { contentRect } = layout;
    const enlargement = enlargementOf(canvas, contentRect);
    // The exact size is taken only if it is plausible: emulated screens report the real screen's.
    const exact = layout.devicePixelContentBoxSize?.[0];
    const pixels = (css: number, device = Infinity): number => {
      const estimate = css && css * view.devicePixelRatio * enlargement;
      return Math.abs(device - estimate) <= 1 ? device : estimate;
    };
    const size = limitCanvasSize(
      pixels(contentRect.width, exact?.inlineSize),
      pixels(contentRect.height, exact?.blockSize),
    );
    if (size.join() !== reported) onChange(...size);
    reported = size.join();
  }

  const observer = new view.ResizeObserver(([entry]) => {
    layout = entry;
    measure();
  });

  // Browser zoom changes the pixel density but not the CSS size. Observing again triggers a report.
  function observe(): void {
    stopWatchingDensity?.();
    const density = view.matchMedia?.(`(resolution:${view.devicePixelRatio}dppx)`);
    stopWatchingDensity = listen(density, 'change', observe);
    observer.disconnect();
    observer.observe(canvas);
  }

  observe();
  return combineCleanups(
    () => stopWatchingDensity(),
    () => observer.disconnect(),
    watchBounds(canvas, measure),
    listen(view.visualViewport, 'resize', measure),
  );
}
