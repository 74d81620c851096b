import { selectPieces } from '@snake/core';
import { inReadingOrder, cellKey, type Draft } from '../draft/draft';
import { findPieceKind } from '../draft/piece-kinds';
import { previewDraft } from './preview-draft';

/**
 * Stores the directions that the twists chose for arrows and gates in the draft. Call it before a
 * flip, or the twists would choose different directions on the flipped board.
 */
export function storePieceDirections(draft: Draft): Draft {
  const foods = new Set(draft.foods.map(cellKey));
  const points = ({ kind }: { kind: string }): boolean => findPieceKind(kind)!.hasDirection;
  const pointing = selectPieces(previewDraft(draft).state)
    .filter((piece) => points(piece) && !foods.has(cellKey(piece)))
    .map(({ x, y, kind, heading }) => ({ x, y, kind, heading }));
  const others = draft.pieces.filter((piece) => !points(piece));
  return { ...draft, pieces: inReadingOrder([...others, ...pointing]) };
}
