import type { Cell, Piece } from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { findCellsWith, inReadingOrder, type Draft, type DrawnSnake } from '../draft/draft';
import { MAX_COUNTS } from '../draft/limits';
import { PIECE_KINDS } from '../draft/piece-kinds';
import { formatRows } from './format-draft';
import { isComment, splitLines } from './lines';
import { matchItems } from './match-items';
import { readSnakes } from './read-snakes';
import { findTextError } from './text-error';
import { toGrid } from './text-grid';
import { trackCells, type CellTracker } from './track-cells';

type Track = CellTracker | undefined;

const ownCell = (cell: Cell): Cell[] => [cell];

function updateFoods(grid: string[], { foods }: Draft, track: Track): Cell[] {
  const found = findCellsWith(grid, LEVEL_SYMBOLS.food).slice(0, MAX_COUNTS.foods);
  return matchItems(foods, found, ownCell, track).map(([food]) => food);
}

function updatePieces(grid: string[], { pieces }: Draft, track: Track): Piece[] {
  const updated = PIECE_KINDS.flatMap(({ name: kind, glyph }) => {
    const oldPieces = pieces.filter((piece) => piece.kind === kind);
    const found = findCellsWith(grid, glyph).map((cell): Piece => ({ ...cell, kind }));
    return matchItems(oldPieces, found, ownCell, track).map(([piece, old]) => ({
      ...old,
      ...piece,
    }));
  });
  return inReadingOrder(updated).slice(0, MAX_COUNTS.pieces);
}

function updateSnakes(grid: string[], { snakes }: Draft, track: Track): DrawnSnake[] {
  const found = readSnakes(grid, snakes, track);
  return matchItems(snakes, found, ({ cells }) => cells, track).map(([snake, old]) =>
    !old || old.cells.length === snake.cells.length
      ? { ...old, ...snake }
      : { ...old, ...snake, length: undefined },
  );
}

/**
 * The draft with its board read from a text. A text with errors is read as far as possible.
 *
 * @param reference The draft that supplies what text can't express: the order of the snakes and of
 * the foods, and the direction of pieces.
 */
export function applyText(draft: Draft, text: string, reference = draft): Draft {
  const lines = splitLines(text);
  const grid = toGrid(lines);
  const track = trackCells(formatRows(reference), grid);
  return {
    ...draft,
    walls: grid.map((row) => row.replace(/[^#]/g, LEVEL_SYMBOLS.floor)),
    foods: updateFoods(grid, reference, track),
    pieces: updatePieces(grid, reference, track),
    snakes: updateSnakes(grid, reference, track),
    text: lines.join('\n'),
    comments: lines.filter(isComment).map((line) => line.trim()),
  };
}

/** For each draft that was typed, the last complete draft before it. */
const references = new WeakMap<Draft, Draft>();

/**
 * `applyText` for one of a series of keystrokes. Halfway through an edit the text may have an error
 * or lack an item, such as a row that was cut to be pasted elsewhere. So each text is compared with
 * the last draft that had no error and had lost nothing.
 */
export function applyTypedText(draft: Draft, text: string): Draft {
  const reference = references.get(draft) ?? draft;
  const typed = applyText(draft, text, reference);
  const hasLostItems = (['foods', 'pieces', 'snakes'] as const).some(
    (items) => typed[items].length < reference[items].length,
  );
  const isSameBoard = (): boolean => !!trackCells(formatRows(reference), formatRows(typed));
  if (findTextError(typed) || (hasLostItems && isSameBoard())) references.set(typed, reference);
  return typed;
}
