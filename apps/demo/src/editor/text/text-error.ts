import { parseLevel, SnakeError, type Cell } from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { isInside, sizeOf, type Draft } from '../draft/draft';
import { PIECE_KINDS } from '../draft/piece-kinds';
import { formatRows } from './format-draft';
import { splitLines } from './lines';
import { fillSpacesWithFloor, isRow, toGrid } from './text-grid';

const PIECE_GLYPH = new RegExp(PIECE_KINDS.map(({ glyph }) => glyph).join('|'), 'g');

export interface TextError {
  error: SnakeError;
  /** The board cell that the error points at, if any. */
  cell?: Cell;
}

function keepOnlySnakes(rows: string[]): string {
  return rows.join('\n').replace(/[^o^>v<\n]/g, LEVEL_SYMBOLS.floor);
}

function findCell(lines: string[], { position }: SnakeError): Cell | undefined {
  const line = position && lines[position.line - 1];
  if (!line || !isRow(line)) return undefined;
  const y = lines.slice(0, position.line - 1).filter(isRow).length;
  return { x: position.column - 1 - line.search(/\S/), y };
}

/** Why the draft's typed text can't be read as a level, if it can't. */
export function findTextError(draft: Draft): TextError | undefined {
  if (draft.text === undefined) return undefined;
  const typed = splitLines(draft.text);
  const lines = fillSpacesWithFloor(typed);
  let text = lines.join('\n').replace(PIECE_GLYPH, LEVEL_SYMBOLS.floor);
  // `parseLevel` may find a coiled snake ambiguous, though the draft knows how it lies.
  const hasAllSnakes = keepOnlySnakes(toGrid(typed)) === keepOnlySnakes(formatRows(draft));
  if (hasAllSnakes) text = text.replace(/[o^>v<]/gi, LEVEL_SYMBOLS.floor);
  try {
    parseLevel(text);
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
    // The text is fine. The board's own checks report that there is no room.
    if (error.reason === 'no-room') return undefined;
    const cell = findCell(lines, error);
    return { error, cell: cell && isInside(sizeOf(draft), cell) ? cell : undefined };
  }
}
