import type { Piece } from '../entities/entities';
import type { Draft } from '../state/draft';
import { foodAt, removeFoods } from '../state/foods';
import type { PlacedFood } from '../state/game-state';
import { isMeal } from '../state/kinds';
import { allPieces, pieceAt, removePiece } from '../state/pieces';

/** Removes a food. A meal takes the rest of its serving with it, and then this returns true. */
function removeServing(draft: Draft, { id, serving, food }: PlacedFood): boolean {
  // Two snakes can eat one serving, from the two ends of a portal. It is only replaced once.
  if (foodAt(draft.state, food)?.id !== id) return false;
  const endsServing = serving > 0 && isMeal(draft.state, food);
  removeFoods(draft, (other) => (endsServing ? other.serving === serving : other.id === id));
  return endsServing;
}

export function removeEatenFood(draft: Draft, placed: PlacedFood): void {
  const { everyTicks, replace = true } = draft.state.options.food;
  if (removeServing(draft, placed) && replace && !everyTicks) draft.state.pendingFoods++;
}

/** Removes a food that a wall is built on. A meal is served again elsewhere. */
export function destroyFood(draft: Draft, placed: PlacedFood): void {
  const { state } = draft;
  if (removeServing(draft, placed) && !state.options.food.everyTicks) state.pendingFoods++;
}

/** Removes a piece that a wall is built on. If it held back a food, that is served again elsewhere. */
export function destroyPiece(draft: Draft, piece: Piece): void {
  const { state } = draft;
  const { serving } = piece;
  if (!pieceAt(state, piece, piece.kind)) return;
  const gone = serving ? allPieces(state).filter((other) => other.serving === serving) : [piece];
  for (const other of gone) removePiece(draft, other, other.kind);
  if (serving && !state.options.food.everyTicks) state.pendingFoods++;
}
