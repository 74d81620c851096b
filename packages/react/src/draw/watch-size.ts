import { listen, windowOf } from '../dom/listen';

/** Reports a canvas's size in device pixels, now and whenever it changes. Returns its undo. */
export function watchSize(
  canvas: HTMLCanvasElement,
  report: (width: number, height: number) => void,
): () => void {
  const view = windowOf(canvas);
  let stopWatchingDensity: () => void;

  const observer = new view.ResizeObserver(([entry]) => {
    // The exact size is taken only if it is plausible: emulated screens report the real screen's.
    const exact = entry!.devicePixelContentBoxSize?.[0];
    const pixels = (css: number, device = Infinity): number => {
      const estimate = css * view.devicePixelRatio;
      return Math.abs(device - estimate) <= 1 ? device : Math.round(estimate);
    };
    const { width, height } = entry!.contentRect;
    report(pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize));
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
  return () => {
    stopWatchingDensity();
    observer.disconnect();
  };
}
