import { listen, combineCleanups, windowOf } from '../dom/listen';
import { clamp } from './numbers';
import { watchBox } from './watch-box';

// The least that any engine allows. A larger canvas would be blank.
const MAX_SIDE = 16_384;
const MAX_AREA = 16_777_216;
/** Enlargement is rounded up to a multiple of this, so a page that animates it seldom repaints. */
const ENLARGEMENT_STEP = 0.25;

/** A pinch enlarges every board on the page, and a phone has only so much memory for canvases. */
const MAX_PINCHED_DENSITY = 6;

export type Size = [width: number, height: number];

/** A size in whole pixels, made smaller if a canvas couldn't have it. */
export function withinLimits(width: number, height: number): Size {
  const scale = Math.min(
    1,
    MAX_SIDE / width,
    MAX_SIDE / height,
    Math.sqrt(MAX_AREA / (width * height)),
  );
  const round = scale < 1 ? Math.floor : Math.round;
  return [round(width * scale), round(height * scale)];
}

/** An engine without `currentCSSZoom` also leaves zoom out of what it measures. */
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

/** Reports how many pixels a canvas should have, now and whenever that changes. Returns its undo. */
export function watchSize(
  canvas: HTMLCanvasElement,
  report: (width: number, height: number) => void,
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
    const size = withinLimits(
      pixels(contentRect.width, exact?.inlineSize),
      pixels(contentRect.height, exact?.blockSize),
    );
    if (size.join() !== reported) report(...size);
    reported = size.join();
  }

  const observer = new view.ResizeObserver(([entry]) => {
    layout = entry;
    measure();
  });

  // Zooming changes the density and not the CSS size. Observing afresh brings a new report.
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
    watchBox(canvas, measure),
    listen(view.visualViewport, 'resize', measure),
  );
}
