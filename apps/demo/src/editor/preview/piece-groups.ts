// What pieces mean to each other is read from their fields and traits, never from a twist's name.
import { selectPieces, type GameState, type Piece } from '@snake/core';
import { PIECE_KINDS } from '../draft/piece-kinds';

/** The pieces that have a `pair`, such as a lock and its key. A group of one lacks its partner. */
export function groupPairedPieces(state: GameState): Piece[][] {
  const groups = new Map<unknown, Piece[]>();
  for (const piece of selectPieces(state)) {
    if (piece.pair) groups.set(piece.pair, [...(groups.get(piece.pair) ?? []), piece]);
  }
  return [...groups.values()];
}

/** The pieces that are pushed, such as crates, with the ones that they belong on. */
export function groupPushablePieces(state: GameState): { pushed: Piece[]; targets: Piece[] }[] {
  const ofKind = (name: string): Piece[] => selectPieces(state).filter(({ kind }) => kind === name);
  return PIECE_KINDS.flatMap(({ name, pushTo }) =>
    pushTo ? { pushed: ofKind(name), targets: ofKind(pushTo) } : [],
  );
}

/** The foods that are drawn, and those that the drawn pieces will turn into. */
export function countTotalFood(state: GameState): number {
  const opened = groupPairedPieces(state).filter((group) => group.length > 1).length;
  return groupPushablePieces(state).reduce(
    (sum, { pushed, targets }) => sum + Math.min(pushed.length, targets.length),
    state.options.food.at.length + opened,
  );
}
