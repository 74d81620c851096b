import { selectEvents, selectWinner, type GameState } from '@snake/core';
import { equal } from '../props/equal';
import { listen, undoAll, windowOf } from '../dom/listen';
import { countPlayers, hasEnded } from '../players/players';
import type { FullTheme, Motion } from '../themes/theme';
import { buildScene } from './build-scene';
import { paintScene } from './paint-scene';
import { CELL, clamp, type Pen } from './pen';
import type { Scene } from './scene';
import { watchColors } from './watch-colors';
import { watchSize } from './watch-size';

const FRAME_MS = 17;
// In smaller cells the finer touches, and then the curves themselves, would be lost in the pixels.
const MIN_DETAILED_PIXELS = 14;
const MIN_CURVED_PIXELS = 6;
const RECOIL_MS = 600;
const CELEBRATION_MS = 1800;
/** In a slow game, a move that took the whole tick would feel like lag. */
const MAX_SLIDE_MS = 400;

export interface Picture {
  state: GameState;
  ghost?: GameState | null;
  /** How long until the next state. */
  tickMs: number;
}

export interface Renderer {
  /** Draws this soon. Of several that come at once, only the first and the last are drawn. */
  show(picture: Picture): void;
  destroy(): void;
}

/** A turn or a pause changes nothing on the board, and keeps the last tick's list of events. */
function isSameBoard(a: GameState, b: GameState): boolean {
  return a.tick === b.tick && selectEvents(a) === selectEvents(b);
}

/** Keeps a canvas showing the newest picture. It asks for frames only while something moves. */
export function createRenderer(
  canvas: HTMLCanvasElement,
  theme: FullTheme,
  motion: Motion | undefined,
): Renderer | undefined {
  const view = windowOf(canvas);
  // Asked first, since jsdom complains aloud of getContext.
  const context = view.Path2D && view.ResizeObserver && canvas.getContext('2d');
  if (!context) return;

  const calm = view.matchMedia?.('(prefers-reduced-motion:reduce)');
  // The watchers and `fitPen` fill in the rest before anything is painted.
  const pen = { context, theme } as Pen;
  let picture: Picture | undefined;
  /** The picture that `scene` was made from. */
  let staged: Picture | undefined;
  let scene: Scene | undefined;
  /** What the canvas holds, unless all of it needs painting. */
  let shown: Scene | undefined;
  let layout = '';
  let frame = 0;
  let arrivedAt = -Infinity;
  let slideMs = 0;
  let finaleMs = 0;

  function requestFrame(): void {
    frame ||= view.requestAnimationFrame((now) => {
      frame = 0;
      draw(now);
    });
  }

  function fitPen(state: GameState): void {
    const { cols, rows, wrap } = state.options;
    const isSmooth = (motion ?? (calm?.matches ? 'step' : theme.motion)) === 'smooth';
    pen.isSmooth = isSmooth;
    pen.isTiny = pen.width < cols * MIN_CURVED_PIXELS;
    pen.isSquare = pen.isTiny || theme.shape === 'square';
    pen.isDetailed = isSmooth && !pen.isSquare && pen.width > cols * MIN_DETAILED_PIXELS;
    pen.isMarked = countPlayers(state) > 1;
    // A change in any of these alters cells whose tiles stay the same.
    const newLayout = `${cols} ${rows} ${wrap} ${pen.isDetailed} ${pen.isMarked}`;
    if (newLayout !== layout) scene = shown = undefined;
    layout = newLayout;
  }

  function stage({ state, ghost, tickMs }: Picture): void {
    const { isSmooth } = pen;
    const last = scene?.state.tick === state.tick - 1 ? scene : undefined;
    const celebrates = isSmooth && scene && scene.state.tick < state.tick && hasEnded(state);
    slideMs = isSmooth && last ? Math.min(tickMs, MAX_SLIDE_MS) : 0;
    finaleMs = celebrates ? (selectWinner(state) === null ? RECOIL_MS : CELEBRATION_MS) : 0;
    scene = buildScene(state, ghost, last, pen);
    staged = picture;
  }

  function draw(now: number): void {
    if (!picture || !(pen.width * pen.height)) return;
    if (picture.state.options !== shown?.state.options) fitPen(picture.state);
    if (picture !== staged || !scene) stage(picture);
    pen.slide = slideMs ? clamp((now - arrivedAt) / slideMs, 0, 1) : 1;
    pen.finale = finaleMs ? clamp((now - arrivedAt) / finaleMs, 0, 1) : 1;
    paintScene(pen, scene!, shown);
    shown = scene;
    if (pen.slide < 1 || pen.finale < 1) requestFrame();
  }

  const stopWatching = undoAll(
    listen(calm, 'change', () => (shown = undefined)),
    watchColors(canvas, theme, (colors) => {
      if (equal(pen.colors, colors)) return;
      pen.colors = colors;
      shown = undefined;
      requestFrame();
    }),
    watchSize(canvas, (width, height) => {
      // Setting the size wipes the canvas and its settings, so it is painted before the page is.
      canvas.width = pen.width = width;
      canvas.height = pen.height = height;
      context.font = `bold ${CELL}px sans-serif`;
      context.lineJoin = 'round';
      shown = undefined;
      draw(view.performance.now());
    }),
  );

  return {
    show(next) {
      if (picture && isSameBoard(picture.state, next.state)) return;
      const now = view.performance.now();
      const isRushed = Math.abs(now - arrivedAt) < FRAME_MS;
      picture = next;
      arrivedAt = now;
      // Asking for a frame has a cost of its own. Jumps that are frames apart can do without.
      if (pen.isSmooth || isRushed || frame) requestFrame();
      else draw(now);
    },
    destroy() {
      stopWatching();
      view.cancelAnimationFrame(frame);
    },
  };
}
