import { selectFood, selectPieces, type Piece } from '@snake/core';
import type { TwistLook } from '@snake/react';
import { fullEngine } from '../../twists/full-engine';
import { TWIST_NAMES, type AnyTwistName } from '../../twists/names';
import type { Draft } from './draft';

/** A kind of piece that can be drawn. */
export interface PieceKind {
  name: string;
  twist: AnyTwistName;
  /** The character that stands for this piece in the Text tab. */
  glyph: string;
  /** True if the piece has a `heading`, as an arrow does. */
  hasDirection: boolean;
  harmful?: boolean;
  /** The kind of piece that this one must be pushed onto, such as a crate's target. */
  pushTo?: string;
  nameIn(language: string): string;
}

/**
 * Starts a game with one piece of this kind. Returns `undefined` if the twist removes it, as it
 * does a mine's blast.
 */
function placeSamplePiece(twist: AnyTwistName, kind: string): Piece | undefined {
  const game = fullEngine.createGame({
    twists: [twist],
    pieces: [{ x: 1, y: 1, kind }],
    food: { count: 0 },
  });
  return selectPieces(game).find((piece) => piece.kind === kind && piece.x === 1 && piece.y === 1);
}

export const PIECE_KINDS: readonly PieceKind[] = TWIST_NAMES.flatMap((twist) => {
  const { pieces = {}, look } = fullEngine.twists.find(({ name }) => name === twist)!;
  return Object.entries(pieces).flatMap(([name, { glyph, label, harmful, pushTo }]) => {
    const placed = placeSamplePiece(twist, name);
    const nameIn = (language: string): string =>
      (look as TwistLook | undefined)?.words?.[language]?.kinds?.[name] ?? label;
    return placed
      ? { name, twist, glyph, harmful, pushTo, hasDirection: !!placed.heading, nameIn }
      : [];
  });
});

/** The twists that replace each food with pieces, such as a lock and its key. */
export const FOOD_REPLACING_TWISTS = TWIST_NAMES.filter(
  (twist) => !selectFood(fullEngine.createGame({ twists: [twist] })).length,
);

export function findPieceKind(name: string): PieceKind | undefined {
  return PIECE_KINDS.find((kind) => kind.name === name);
}

/** The twists that can't be switched off, since their pieces are on the board. */
export function twistsOfPieces({ pieces }: Draft): AnyTwistName[] {
  return [...new Set(pieces.map(({ kind }) => kind))].map((kind) => findPieceKind(kind)!.twist);
}

/** The twists chosen in the Rules tab, plus the twists that the drawn pieces need. */
export function twistsOfDraft(draft: Draft): AnyTwistName[] {
  const all = [...(draft.rules.twists ?? []), ...twistsOfPieces(draft)];
  return TWIST_NAMES.filter((name) => all.includes(name));
}
