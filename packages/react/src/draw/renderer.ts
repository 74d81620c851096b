import { selectEvents, selectWinner, type GameState } from '@snake/core';
import { equal } from '../props/equal';
import { undoAll, windowOf } from '../store/listen';
import { hasEnded } from '../store/players';
import type { FullTheme, Motion, ThemeColors } from '../themes/theme';
import { buildScene } from './build-scene';
import { changedPlaces, paintPlace } from './paint-scene';
import { CELL, type Pen } from './pen';
import type { Scene } from './scene';
import { watchColors } from './watch-colors';
import { watchSize } from './watch-size';

const FRAME_MS = 17;
/** In smaller cells, the finer touches would be under a pixel. */
const MIN_DETAILED_PIXELS = 14;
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
  /** Draws this soon. Of several that come at once, only the last is drawn. */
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
  let colors: ThemeColors;
  let picture: Picture | undefined;
  let scene: Scene | undefined;
  /** What the canvas holds, unless all of it needs painting. */
  let shown: Scene | undefined;
  let layout = '';
  let hasSize = false;
  let frame = 0;
  let arrivedAt = 0;
  let slideMs = 0;
  let finaleMs = 0;

  function isSmooth(): boolean {
    return (motion ?? (calm?.matches ? 'step' : theme.motion)) === 'smooth';
  }

  function requestFrame(): void {
    frame ||= view.requestAnimationFrame(() => {
      frame = 0;
      draw();
    });
  }

  function updateScene({ state, ghost, tickMs }: Picture): Scene {
    const { cols, rows, wrap } = state.options;
    const glides = isSmooth();
    const isDetailed =
      glides && theme.shape === 'round' && canvas.width > cols * MIN_DETAILED_PIXELS;
    // A change in any of these alters cells that are the same in both scenes.
    const newLayout = `${cols} ${rows} ${wrap} ${isDetailed}`;
    if (newLayout !== layout) scene = shown = undefined;
    layout = newLayout;
    if (scene && isSameBoard(scene.state, state)) return scene;

    const last = scene?.state.tick === state.tick - 1 ? scene : undefined;
    const celebrates = glides && scene && scene.state.tick < state.tick && hasEnded(state);
    slideMs = glides && last ? Math.min(tickMs, MAX_SLIDE_MS) : 0;
    finaleMs = celebrates ? (selectWinner(state) === null ? RECOIL_MS : CELEBRATION_MS) : 0;
    return buildScene(state, ghost, last, { isSmooth: glides, isDetailed });
  }

  function draw(): void {
    if (!picture || !hasSize) return;
    scene = updateScene(picture);

    const elapsed = view.performance.now() - arrivedAt;
    const slide = slideMs ? Math.min(elapsed / slideMs, 1) : 1;
    const finale = finaleMs ? Math.min(elapsed / finaleMs, 1) : 1;
    const { isDetailed } = scene;
    const pen: Pen = { context: context!, theme, colors, isDetailed, slide, finale };
    for (const place of shown ? changedPlaces(shown, scene) : scene.tiles.keys()) {
      paintPlace(pen, scene, place);
    }
    shown = scene;
    if (slide < 1 || finale < 1) requestFrame();
  }

  const stopWatching = undoAll(
    watchColors(canvas, theme, (resolved) => {
      if (equal(colors, resolved)) return;
      colors = resolved;
      shown = undefined;
      requestFrame();
    }),
    watchSize(canvas, (width, height) => {
      // Setting the size wipes the canvas and its settings, so it is painted before the page is.
      Object.assign(canvas, { width, height });
      Object.assign(context, { font: `bold ${CELL}px sans-serif`, lineJoin: 'round' });
      hasSize = width * height > 0;
      shown = undefined;
      draw();
    }),
  );

  return {
    show(next) {
      if (picture && isSameBoard(picture.state, next.state)) return;
      picture = next;
      arrivedAt = view.performance.now();
      // Asking for a frame has a cost of its own. Jumps that are frames apart can do without.
      if (isSmooth() || next.tickMs < FRAME_MS) requestFrame();
      else queueMicrotask(() => picture === next && draw());
    },
    destroy() {
      stopWatching();
      hasSize = false;
      view.cancelAnimationFrame(frame);
    },
  };
}
