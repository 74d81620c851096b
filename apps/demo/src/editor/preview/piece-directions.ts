import { selectPieces } from '@snake/core';
import { inReadingOrder, cellKey, type Draft } from '../draft/draft';
import { findPieceKind } from '../draft/piece-kinds';
import { previewDraft } from './preview-draft';

/**
 * Writes down what the twists have chosen for the pieces that point: the way of an arrow, or the
 * second lane of a gate. They would choose otherwise on a board that is flipped.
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
