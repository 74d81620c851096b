import type { Engine } from '@snake/core';
import {
  checkEngine,
  checkPositive,
  fieldsOf,
  oneOf,
  throwError,
  throwInvalid,
  type Check,
} from '@snake/core/checks';
import { INVALID_PROP } from '../props/check-props';
import { MOTIONS } from '../themes/resolve-theme';
import type { Motion, Theme, ThemeName } from '../themes/theme';
import type { CanvasBackend } from './canvas-backend';
import { createNodeBackend, type CanvasLibrary } from './node-backend';
import { pageBackend } from './page-backend';
import { workerBackend } from './worker-backend';

/** The options of `drawGame` and `createFrameDrawer`. */
export interface DrawOptions {
  /** A name or an object. By default, the preset's. */
  theme?: ThemeName | Theme;
  /** The engine whose twists have the looks to use. */
  engine?: Engine;
  /** Pixels per cell, which sets the canvas's size. Without it, the board is as large as fits. */
  cellSize?: number;
  /** Whether snakes glide between cells or jump. By default, the theme's. */
  motion?: Motion;
  /** Needed in Node: `import * as canvasLibrary from '@napi-rs/canvas'`. */
  canvasLibrary?: CanvasLibrary;
}

const LIBRARY_EXPORTS = ['createCanvas', 'loadImage', 'Path2D'] as const;

const checkLibrary: Check<CanvasLibrary> = (value, name, code) =>
  LIBRARY_EXPORTS.every((key) => typeof (value as CanvasLibrary | null)?.[key] === 'function')
    ? (value as CanvasLibrary)
    : throwInvalid(name, `a module with ${LIBRARY_EXPORTS.join(', ')}`, value, code);

export function checkDrawOptions(options: DrawOptions = {}): DrawOptions {
  return fieldsOf<DrawOptions>({
    // `resolveTheme` checks it.
    theme: (theme) => theme as Theme,
    engine: checkEngine,
    cellSize: checkPositive,
    motion: oneOf(MOTIONS as Motion[]),
    canvasLibrary: checkLibrary,
  })(options, '', INVALID_PROP);
}

export function chooseBackend({ canvasLibrary }: DrawOptions): CanvasBackend {
  if (canvasLibrary) return createNodeBackend(canvasLibrary);
  if ('Path2D' in globalThis) return 'document' in globalThis ? pageBackend : workerBackend;
  const message =
    "Drawing outside a browser needs the option canvasLibrary: import * as canvasLibrary from '@napi-rs/canvas'";
  throwError(INVALID_PROP, 'no-canvas-library', message, {});
}
