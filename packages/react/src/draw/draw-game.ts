import { selectTickMs, type Engine, type GameState } from '@snake/core';
import { checkEngine, checkPositive, checkState, fieldsOf, throwInvalid } from '@snake/core/checks';
import { INVALID_PROP } from '../props/check-props';
import type { Theme, ThemeName } from '../themes/theme';
import { resolveTheme } from '../themes/resolve-theme';
import { createAnimator } from './animator';
import { borderWidth, type PaintStyle } from './paint-settings';
import { createCanvas, loadImages } from './images';
import { watchColors } from './watch-colors';
import { limitCanvasSize } from './watch-size';

/** The options of `drawGame`. */
export interface DrawOptions {
  /** A name or an object. By default, the preset's. */
  theme?: ThemeName | Theme;
  /** Where the looks of added twists are found. */
  engine?: Engine;
  /** Pixels per cell, which sets the canvas's size. Without it, the board is as large as fits. */
  cellSize?: number;
}

/** A slow picture must not paint over a later call's work. */
const newestCalls = /* @__PURE__ */ new WeakMap<object, symbol>();

/**
 * Paints one state, with no React. It paints at once, and again when the theme's pictures are in.
 *
 * @example
 * await drawGame(canvas, state, { theme: 'night', cellSize: 40 });
 * canvas.toBlob(share);
 */
export async function drawGame(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  state: GameState,
  options?: DrawOptions,
): Promise<void> {
  const target = canvas?.getContext?.('2d') as CanvasRenderingContext2D | null;
  if (!target) throwInvalid('canvas', 'a canvas that can have a 2d context', canvas, INVALID_PROP);
  checkState(state, 'state', INVALID_PROP);
  const checkOptions = fieldsOf<DrawOptions>({
    theme: (theme) => theme as Theme,
    engine: checkEngine,
    cellSize: checkPositive,
  });
  const given = checkOptions(options ?? {}, '', INVALID_PROP);
  const theme = resolveTheme(state.options.preset, given.theme);

  const across = state.options.cols + 2 * borderWidth(theme);
  const down = state.options.rows + 2 * borderWidth(theme);
  const cellSize = given.cellSize ?? Math.min(canvas.width / across, canvas.height / down);
  const [width, height] = limitCanvasSize(across * cellSize, down * cellSize);
  if (given.cellSize) Object.assign(canvas, { width, height });
  if (!width || !height) return;

  const materials: PaintStyle = { theme, colors: theme.colors, images: new Map(), isSmooth: true };
  const parent =
    ('isConnected' in canvas && canvas.isConnected && canvas.parentElement) || document.body;
  watchColors(parent, theme, (colors) => (materials.colors = colors)).stop();

  const call = Symbol();
  newestCalls.set(canvas, call);
  const shot = { state, engine: given.engine, tickMs: selectTickMs(state) };
  await loadImages(theme, (pictures) => {
    if (newestCalls.get(canvas) !== call) return;
    const board = createCanvas(width, height);
    createAnimator(board, { ...materials, images: pictures })(shot, 0, 0);
    const left = Math.floor((canvas.width - width) / 2);
    const top = Math.floor((canvas.height - height) / 2);
    target!.clearRect(left, top, width, height);
    target!.drawImage(board.canvas, left, top);
  });
}
