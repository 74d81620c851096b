import type { Cell } from '@snake/core';
import { drawGame, type Theme, type ThemeName } from '@snake/react';
import { fullEngine } from '../../twists/full-engine';
import { emptyDraft, type Draft } from '../draft/draft';
import { paintCells, type CellContent } from '../draft/paint-cells';
import { drawSnake } from '../draft/draw-snake';
import { previewDraft } from '../preview/preview-draft';

export type ThemeProp = ThemeName | Theme | undefined;
export type TileContent = CellContent | 'snake' | 'rival';

export const TILE_PIXELS = 64;

/**
 * A small draft with the content on `cell`. The snake is in a corner, so neither it nor its mirror
 * image overlaps.
 */
function createSampleDraft(content: TileContent, cell: Cell): Draft {
  const board = drawSnake(emptyDraft({ cols: 6, rows: 4 }), [{ x: 5, y: 0 }], false);
  if (content !== 'snake' && content !== 'rival') return paintCells(board, [cell], content);
  return drawSnake(board, [{ x: cell.x - 1, y: cell.y }, cell], content === 'rival');
}

/** Renders one board cell as an image. `isOdd` selects the floor's second checkerboard shade. */
export async function drawTile(
  content: TileContent,
  given: ThemeProp,
  isOdd = false,
): Promise<ImageBitmap> {
  const cell = { x: isOdd ? 2 : 1, y: 1 };
  const theme = { ...(typeof given === 'string' ? { base: given } : given), frame: false };
  const canvas = new OffscreenCanvas(1, 1);
  const { state } = previewDraft(createSampleDraft(content, cell));
  await drawGame(canvas, state, { theme, engine: fullEngine, cellSize: TILE_PIXELS });
  const [left, top] = [cell.x * TILE_PIXELS, cell.y * TILE_PIXELS];
  return createImageBitmap(canvas, left, top, TILE_PIXELS, TILE_PIXELS);
}
