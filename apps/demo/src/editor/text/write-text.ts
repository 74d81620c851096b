import { LEVEL_SYMBOLS, formatBoardRows } from '../../rules/level-symbols';
import { findMarks, sizeOf, type Draft } from '../draft/draft';
import { findKind } from '../draft/kinds';

/** The board in the notation of `parseLevel`, with each piece as its glyph. */
export function writeRows(draft: Draft): string[] {
  return formatBoardRows({
    ...draft,
    ...sizeOf(draft),
    walls: findMarks(draft.walls, LEVEL_SYMBOLS.wall),
    others: draft.pieces.map(({ x, y, kind }) => ({ x, y, mark: findKind(kind)!.glyph })),
  });
}

export function writeText(draft: Draft): string {
  return draft.text ?? [...(draft.comments ?? []), ...writeRows(draft)].join('\n');
}
