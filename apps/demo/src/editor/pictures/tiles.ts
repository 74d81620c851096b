import type { Cell } from '@snake/core';
import { drawGame, type Theme, type ThemeName } from '@snake/react';
import { fullEngine } from '../../twists/full-engine';
import { emptyDraft, type Draft } from '../draft/draft';
import { paint, type Paint } from '../draft/paint';
import { drawSnake } from '../draft/snakes';
import { sketch } from '../review/sketch';

export type Look = ThemeName | Theme | undefined;
export type Subject = Paint | 'snake' | 'rival';

export const TILE_PIXELS = 64;

/** The subject lies clear of the corner's snake and of its reflection. */
function arrange(subject: Subject, cell: Cell): Draft {
  const board = drawSnake(emptyDraft({ cols: 6, rows: 4 }), [{ x: 5, y: 0 }], false);
  if (subject !== 'snake' && subject !== 'rival') return paint(board, [cell], subject);
  return drawSnake(board, [{ x: cell.x - 1, y: cell.y }, cell], subject === 'rival');
}

/** One cell with its floor, as the library paints it. The floor's two shades alternate. */
export async function drawTile(subject: Subject, look: Look, isOdd = false): Promise<ImageBitmap> {
  const cell = { x: isOdd ? 2 : 1, y: 1 };
  const theme = { ...(typeof look === 'string' ? { base: look } : look), frame: false };
  const canvas = new OffscreenCanvas(1, 1);
  const { state } = sketch(arrange(subject, cell));
  await drawGame(canvas, state, { theme, engine: fullEngine, cellSize: TILE_PIXELS });
  const [left, top] = [cell.x * TILE_PIXELS, cell.y * TILE_PIXELS];
  return createImageBitmap(canvas, left, top, TILE_PIXELS, TILE_PIXELS);
}
