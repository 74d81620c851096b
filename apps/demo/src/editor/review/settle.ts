import { selectPieces } from '@snake/core';
import { inReadingOrder, keyOf, type Draft } from '../draft/draft';
import { findKind } from '../draft/kinds';
import { sketch } from './sketch';

/**
 * Writes down what the twists have chosen for the pieces that point: the way of an arrow, or the
 * second lane of a gate. They would choose otherwise on a board that is flipped.
 */
export function settle(draft: Draft): Draft {
  const foods = new Set(draft.foods.map(keyOf));
  const points = ({ kind }: { kind: string }): boolean => findKind(kind)!.turns;
  const pointing = selectPieces(sketch(draft).state)
    .filter((piece) => points(piece) && !foods.has(keyOf(piece)))
    .map(({ x, y, kind, heading }) => ({ x, y, kind, heading }));
  const others = draft.pieces.filter((piece) => !points(piece));
  return { ...draft, pieces: inReadingOrder([...others, ...pointing]) };
}
