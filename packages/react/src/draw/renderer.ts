import { listen, combineCleanups, windowOf } from '../dom/listen';
import { equal } from '../props/equal';
import type { ResolvedTheme, Motion } from '../themes/theme';
import { createDirector, isSameTick, type Director } from './director';
import type { Materials } from './paint-settings';
import { loadPictures } from './pictures';
import type { RenderInput } from './scene';
import { watchColors } from './watch-colors';
import { watchSize } from './watch-size';

const FRAME_MS = 17;
const NEEDED = ['Path2D', 'OffscreenCanvas', 'ResizeObserver', 'IntersectionObserver'];

export interface Renderer {
  /** Draws this soon. Of several that come at once, only the first and the last are drawn. */
  show(shot: RenderInput): void;
  destroy(): void;
}

function looksTheSame(a: RenderInput, b: RenderInput): boolean {
  return (
    a.state === b.state &&
    a.ghost === b.ghost &&
    a.engine === b.engine &&
    equal(a.players, b.players)
  );
}

/**
 * Keeps a canvas showing the newest shot, whatever the page does to it. It asks for frames only
 * while something moves, and the canvas can be seen.
 */
export function createRenderer(
  canvas: HTMLCanvasElement,
  theme: ResolvedTheme,
  motion: Motion | undefined,
): Renderer | undefined {
  const view = windowOf(canvas);
  // Asked first, since jsdom complains aloud of getContext.
  const canDraw = NEEDED.every((name) => name in view);
  const context = canDraw && canvas.getContext('2d');
  if (!context) return;

  const calm = view.matchMedia?.('(prefers-reduced-motion:reduce)');
  const isSmooth = (): boolean => (motion ?? (calm?.matches ? 'step' : theme.motion)) === 'smooth';
  const materials: Materials = {
    theme,
    colors: theme.colors,
    pictures: new Map(),
    isSmooth: isSmooth(),
  };
  /** Left out when all of the canvas needs painting. */
  let director: Director | undefined;
  let shot: RenderInput | undefined;
  let arrivedAt = -Infinity;
  let frame = 0;
  let hasSize = false;
  let isInView = true;

  function draw(now = view.performance.now()): void {
    if (!shot || !hasSize) return;
    director ??= createDirector(context as CanvasRenderingContext2D, { ...materials });
    if (director(shot, arrivedAt, now)) requestFrame();
  }

  function requestFrame(): void {
    if (frame || !hasSize || (director && !isInView)) return;
    frame = view.requestAnimationFrame((now) => {
      frame = 0;
      draw(now);
    });
  }

  function repaint(change?: Partial<Materials>): void {
    Object.assign(materials, change);
    director = undefined;
    requestFrame();
  }

  const colors = watchColors(canvas.parentElement!, theme, (colors) => {
    if (!equal(materials.colors, colors)) repaint({ colors });
  });
  const sight = new view.IntersectionObserver((entries) => {
    isInView = entries.at(-1)!.isIntersecting;
    if (!isInView) return;
    colors.read();
    draw();
  });
  sight.observe(canvas);
  void loadPictures(theme, (pictures) => repaint({ pictures }));

  const stopWatching = combineCleanups(
    colors.stop,
    () => sight.disconnect(),
    listen(calm, 'change', () => repaint({ isSmooth: isSmooth() })),
    listen(canvas, 'contextrestored', () => repaint()),
    listen(view, 'beforeprint', () => draw()),
    watchSize(canvas, (width, height) => {
      hasSize = false;
      if (!width || !height) return;
      colors.read();
      // Setting the size wipes the canvas, so it is painted before the page is.
      Object.assign(canvas, { width, height });
      hasSize = true;
      director = undefined;
      draw();
    }),
  );

  return {
    show(next) {
      if (shot && looksTheSame(shot, next)) return;
      const now = view.performance.now();
      const isRushed = Math.abs(now - arrivedAt) < FRAME_MS;
      if (!shot || !isSameTick(shot.state, next.state)) arrivedAt = now;
      shot = next;
      // Asking for a frame has a cost of its own. Steps that are frames apart can do without.
      if (materials.isSmooth || isRushed || frame || !isInView) requestFrame();
      else draw(now);
    },
    destroy() {
      hasSize = false;
      stopWatching();
      view.cancelAnimationFrame(frame);
    },
  };
}
