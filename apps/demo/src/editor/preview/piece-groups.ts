// Related pieces are found by their fields and traits, so this code doesn't depend on twist names.
import { selectPieces, type GameState, type Piece } from '@snake/core';
import { PIECE_KINDS } from '../draft/piece-kinds';

/** Groups pieces by their `pair` field, such as a lock with its key. A group of one is unpaired. */
export function groupPairedPieces(state: GameState): Piece[][] {
  const groups = new Map<unknown, Piece[]>();
  for (const piece of selectPieces(state)) {
    if (piece.pair) groups.set(piece.pair, [...(groups.get(piece.pair) ?? []), piece]);
  }
  return [...groups.values()];
}

/** For each pushable kind of piece, such as crates: the pieces and their targets. */
export function groupPushablePieces(state: GameState): { pushed: Piece[]; targets: Piece[] }[] {
  const ofKind = (name: string): Piece[] => selectPieces(state).filter(({ kind }) => kind === name);
  return PIECE_KINDS.flatMap(({ name, pushTo }) =>
    pushTo ? { pushed: ofKind(name), targets: ofKind(pushTo) } : [],
  );
}

/** The number of drawn foods, plus the foods that the drawn pieces will turn into. */
export function countTotalFood(state: GameState): number {
  const opened = groupPairedPieces(state).filter((group) => group.length > 1).length;
  return groupPushablePieces(state).reduce(
    (sum, { pushed, targets }) => sum + Math.min(pushed.length, targets.length),
    state.options.food.at.length + opened,
  );
}
