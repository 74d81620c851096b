// Each piece is stored twice: in the grid, and in a list for its row. A change copies only that row.
import { copyCell, type Cell } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Piece } from '../entities/entities';
import { addWork } from '../work/count-work';
import { writableList, type Draft } from './draft';
import type { GameState, Occupant } from './game-state';
import { removeOccupant, occupantsOf, addOccupant } from './grid';

type PlacedPiece = Extract<Occupant, { type: 'piece' }>;

/** Every piece, row by row. */
export function allPieces({ pieces }: GameState): Piece[] {
  const all: Piece[] = [];
  for (const row of pieces) for (const piece of row) all.push(piece);
  addWork(pieces.length + all.length * 2);
  return all;
}

export function pieceAt(
  state: GameState,
  cell: Cell | undefined,
  kind: string,
): PlacedPiece | undefined {
  return occupantsOf(state, cell).find(
    (occupant): occupant is PlacedPiece =>
      occupant.type === 'piece' && occupant.piece.kind === kind,
  );
}

/** Where a head lands when it moves to a cell: on that cell, unless a piece there has `exits`. */
export function destinationOf(
  state: GameState,
  cell: Cell | undefined,
  direction: Direction,
): Cell | undefined {
  if (!state.pieces.length) return cell;
  for (const occupant of occupantsOf(state, cell)) {
    const exit = occupant.type === 'piece' && occupant.piece.exits?.[direction];
    if (exit) return copyCell(exit);
  }
  return cell;
}

export function removePiece(draft: Draft, cell: Cell, kind: string): void {
  const placed = pieceAt(draft.state, cell, kind);
  if (!placed) return;
  removeOccupant(draft, cell, placed);
  const rows = writableList(draft, 'pieces');
  addWork(rows[cell.y]!.length * 2);
  rows[cell.y] = rows[cell.y]!.filter((piece) => piece.x !== cell.x || piece.kind !== kind);
}

/** Adds a piece, which replaces any piece of the same kind on its cell. */
export function addPiece(draft: Draft, piece: Piece): void {
  removePiece(draft, piece, piece.kind);
  if (piece.traits?.solid) draft.state.hasSolidPieces = true;
  addOccupant(draft, piece, { type: 'piece', piece });
  const rows = writableList(draft, 'pieces');
  while (rows.length <= piece.y) rows.push([]);
  addWork(24 + rows[piece.y]!.length / 4);
  rows[piece.y] = [...rows[piece.y]!, piece];
}
