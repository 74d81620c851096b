import { selectTickMs, selectTimeMs, type GameState } from '@snake/core';
import { checkState, throwInvalid } from '@snake/core/checks';
import { INVALID_PROP } from '../props/check-props';
import { resolveTheme } from '../themes/resolve-theme';
import type { ResolvedTheme } from '../themes/theme';
import { createAnimator } from './animator';
import type { CanvasBackend, Context2D } from './canvas-backend';
import { computeColors } from './compute-colors';
import { checkDrawOptions, chooseBackend, type DrawOptions } from './draw-options';
import { loadImages, type LoadedImages } from './images';
import type { DrawTarget } from './node-backend';
import { borderWidth } from './paint-settings';
import type { RenderInput } from './scene';
import { limitCanvasSize } from './watch-size';

/**
 * Draws a state as it looks `elapsedMs` after its tick, or at rest without that. The move is
 * animated if the state before it was the previous tick. Returns whether anything is still moving.
 */
export type FrameDrawer = (state: GameState, elapsedMs?: number) => boolean;

/** The latest `drawGame` call on each canvas. An earlier call's slow image must not paint over it. */
const latestCalls = /* @__PURE__ */ new WeakMap<DrawTarget, Drawing>();

interface Drawing {
  theme: ResolvedTheme;
  backend: CanvasBackend;
  createDrawer(images: LoadedImages): FrameDrawer;
}

/** Checks the arguments, and sizes the canvas. */
function setUpDrawing(
  canvas: DrawTarget,
  firstState: GameState,
  options: DrawOptions | undefined,
): Drawing {
  const target = canvas?.getContext?.('2d') as Context2D;
  if (!target) throwInvalid('canvas', 'a canvas that can have a 2d context', canvas, INVALID_PROP);
  const { cols, rows, preset } = checkState(firstState, 'state', INVALID_PROP).options;
  const given = checkDrawOptions(options);
  const theme = resolveTheme(preset, given.theme);
  const backend = chooseBackend(given);

  const [across, down] = [cols + 2 * borderWidth(theme), rows + 2 * borderWidth(theme)];
  const cellSize = given.cellSize ?? Math.min(canvas.width / across, canvas.height / down);
  const [width, height] = limitCanvasSize(across * cellSize, down * cellSize);
  if (given.cellSize) Object.assign(canvas, { width, height });

  const colors = computeColors(canvas, theme, backend);
  const isSmooth = (given.motion ?? theme.motion) === 'smooth';

  function createDrawer(images: LoadedImages): FrameDrawer {
    if (!width || !height) return () => false;
    // The board has a canvas of its own, so the host may draw anything on theirs between frames.
    const board = backend.createContext(width, height);
    const animate = createAnimator(board, { theme, colors, images, isSmooth, backend });
    let input: RenderInput | undefined;

    return (state, elapsedMs = Infinity) => {
      const { options } = checkState(state, 'state', INVALID_PROP);
      if (options.cols !== cols || options.rows !== rows) {
        throwInvalid(
          'state',
          `a game on a board of ${cols}×${rows}`,
          `${options.cols}×${options.rows}`,
          INVALID_PROP,
        );
      }
      if (!(elapsedMs >= 0)) throwInvalid('elapsedMs', 'a number from 0', elapsedMs, INVALID_PROP);
      if (state !== input?.state)
        input = { state, engine: given.engine, tickMs: selectTickMs(state) };
      const tickTime = selectTimeMs(state);
      const isMoving = animate(input, tickTime, tickTime + elapsedMs);
      const left = Math.floor((canvas.width - width) / 2);
      const top = Math.floor((canvas.height - height) / 2);
      target.clearRect(left, top, width, height);
      target.drawImage(board.canvas, left, top);
      return isMoving;
    };
  }

  return { theme, backend, createDrawer };
}

/**
 * Draws one state on a canvas. It draws at once, and again as the theme's images load. The promise
 * resolves when they all have.
 *
 * @example
 * await drawGame(canvas, state, { theme: 'night', cellSize: 40 });
 * canvas.toBlob(share);
 */
export async function drawGame(
  canvas: DrawTarget,
  state: GameState,
  options?: DrawOptions,
): Promise<void> {
  const drawing = setUpDrawing(canvas, state, options);
  latestCalls.set(canvas, drawing);
  await loadImages(drawing, (images) => {
    if (latestCalls.get(canvas) === drawing) drawing.createDrawer(images)(state);
  });
}

/**
 * Loads the theme's images and draws `firstState`. Returns a function that draws later states, and
 * the frames between them.
 *
 * @example
 * const drawFrame = await createFrameDrawer(canvas, state, { cellSize: 24 });
 * drawFrame(reduce(state, { type: 'tick' }), 50); // 50 ms into the move
 */
export async function createFrameDrawer(
  canvas: DrawTarget,
  firstState: GameState,
  options?: DrawOptions,
): Promise<FrameDrawer> {
  const drawing = setUpDrawing(canvas, firstState, options);
  const drawFrame = drawing.createDrawer(await loadImages(drawing));
  drawFrame(firstState);
  return drawFrame;
}
