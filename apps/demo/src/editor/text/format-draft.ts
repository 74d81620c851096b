import { LEVEL_SYMBOLS, formatBoardRows } from '../../rules/level-symbols';
import { findCellsWith, sizeOf, type Draft } from '../draft/draft';
import { findPieceKind } from '../draft/piece-kinds';

/** The board in the notation of `parseLevel`, with each piece as its glyph. */
export function formatRows(draft: Draft): string[] {
  return formatBoardRows({
    ...draft,
    ...sizeOf(draft),
    walls: findCellsWith(draft.walls, LEVEL_SYMBOLS.wall),
    others: draft.pieces.map(({ x, y, kind }) => ({ x, y, mark: findPieceKind(kind)!.glyph })),
  });
}

export function formatDraft(draft: Draft): string {
  return draft.text ?? [...(draft.comments ?? []), ...formatRows(draft)].join('\n');
}
