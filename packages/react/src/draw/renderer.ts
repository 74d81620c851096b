import { listen, combineCleanups, windowOf } from '../dom/listen';
import { equal } from '../props/equal';
import type { ResolvedTheme, Motion } from '../themes/theme';
import { createAnimator, isSameTick, type Animator } from './animator';
import type { PaintStyle } from './paint-settings';
import { loadImages } from './images';
import type { RenderInput } from './scene';
import { pageBackend } from './page-backend';
import { watchColors } from './watch-colors';
import { watchSize } from './watch-size';

const FRAME_MS = 17;
const REQUIRED_APIS = ['Path2D', 'ResizeObserver', 'IntersectionObserver'];

export interface Renderer {
  /**
   * Draws now or on the next frame. Of several calls in one frame, the first and the last are
   * drawn.
   */
  show(input: RenderInput): void;
  destroy(): void;
}

function isSameInput(a: RenderInput, b: RenderInput): boolean {
  return (
    a.state === b.state &&
    a.ghost === b.ghost &&
    a.engine === b.engine &&
    equal(a.players, b.players)
  );
}

/**
 * Draws the latest game state on a canvas, and repaints when its size or colours change. It
 * requests animation frames only while something moves and the canvas is visible.
 */
export function createRenderer(
  canvas: HTMLCanvasElement,
  theme: ResolvedTheme,
  motion: Motion | undefined,
): Renderer | undefined {
  const view = windowOf(canvas);
  // Checked before `getContext`, which logs an error in jsdom.
  const canDraw = REQUIRED_APIS.every((name) => name in view);
  const context = canDraw && canvas.getContext('2d');
  if (!context) return;

  const reducedMotion = view.matchMedia?.('(prefers-reduced-motion:reduce)');
  const isSmooth = (): boolean =>
    (motion ?? (reducedMotion?.matches ? 'step' : theme.motion)) === 'smooth';
  const style: PaintStyle = {
    theme,
    colors: theme.colors,
    images: new Map(),
    isSmooth: isSmooth(),
    backend: pageBackend,
  };
  /** Reset to `undefined` when the whole canvas needs repainting. */
  let animator: Animator | undefined;
  let input: RenderInput | undefined;
  let arrivedAt = -Infinity;
  let frame = 0;
  let hasSize = false;
  let isInView = true;

  function draw(now = view.performance.now()): void {
    if (!input || !hasSize) return;
    animator ??= createAnimator(context as CanvasRenderingContext2D, { ...style });
    if (animator(input, arrivedAt, now)) requestFrame();
  }

  function requestFrame(): void {
    if (frame || !hasSize || (animator && !isInView)) return;
    frame = view.requestAnimationFrame((now) => {
      frame = 0;
      draw(now);
    });
  }

  function repaint(change?: Partial<PaintStyle>): void {
    Object.assign(style, change);
    animator = undefined;
    requestFrame();
  }

  const colors = watchColors(canvas.parentElement!, theme, (colors) => {
    if (!equal(style.colors, colors)) repaint({ colors });
  });
  const visibilityObserver = new view.IntersectionObserver((entries) => {
    isInView = entries.at(-1)!.isIntersecting;
    if (!isInView) return;
    colors.read();
    draw();
  });
  visibilityObserver.observe(canvas);
  void loadImages(style, (images) => repaint({ images }));

  const stopWatching = combineCleanups(
    colors.stop,
    () => visibilityObserver.disconnect(),
    listen(reducedMotion, 'change', () => repaint({ isSmooth: isSmooth() })),
    listen(canvas, 'contextrestored', () => repaint()),
    listen(view, 'beforeprint', () => draw()),
    watchSize(canvas, (width, height) => {
      hasSize = false;
      if (!width || !height) return;
      colors.read();
      // Resizing clears the canvas, so it is redrawn at once to avoid a blank frame.
      Object.assign(canvas, { width, height });
      hasSize = true;
      animator = undefined;
      draw();
    }),
  );

  return {
    show(next) {
      if (input && isSameInput(input, next)) return;
      const now = view.performance.now();
      const isWithinOneFrame = Math.abs(now - arrivedAt) < FRAME_MS;
      if (!input || !isSameTick(input.state, next.state)) arrivedAt = now;
      input = next;
      // Requesting a frame takes time too, so in step motion a state is usually drawn at once.
      if (style.isSmooth || isWithinOneFrame || frame || !isInView) requestFrame();
      else draw(now);
    },
    destroy() {
      hasSize = false;
      stopWatching();
      view.cancelAnimationFrame(frame);
    },
  };
}
