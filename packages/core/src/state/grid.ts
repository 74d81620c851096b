import { cellOf, type Cell } from '../board/cell';
import { own, type Draft } from './draft';
import type { GameState, Occupant } from './game-state';

// Lists of occupants are replaced, never changed, so cells can share one.
const NOTHING: readonly Occupant[] = [];
const WALL: readonly Occupant[] = [{ type: 'wall' }];

/** Past an edge is a wall. */
export function occupantsOf({ grid }: GameState, cell: Cell | undefined): readonly Occupant[] {
  return cell ? (grid[cell.y]![cell.x] ?? NOTHING) : WALL;
}

export function isFree({ grid }: GameState, cell: Cell | undefined): boolean {
  return !!cell && !grid[cell.y]![cell.x];
}

export function isWall(state: GameState, cell: Cell | undefined): boolean {
  return occupantsOf(state, cell).some(({ type }) => type === 'wall');
}

/** A tick copies only the rows that it writes to. */
function write(
  { state, before }: Draft,
  { x, y }: Cell,
  occupants: readonly Occupant[] | null,
): void {
  let row = state.grid[y]!;
  if (row === before?.grid[y]) row = state.grid[y] = row.slice();
  if (!row[x]) state.freeCells--;
  if (!occupants) state.freeCells++;
  row[x] = occupants;
}

export function put(draft: Draft, cell: Cell, occupant: Occupant): void {
  const others = occupantsOf(draft.state, cell);
  write(draft, cell, others.length ? [...others, occupant] : [occupant]);
}

/** @param occupant One that `occupantsOf` gave for this cell. */
export function lift(draft: Draft, cell: Cell, occupant: Occupant): void {
  const all = occupantsOf(draft.state, cell);
  write(draft, cell, all.length > 1 ? all.filter((other) => other !== occupant) : null);
}

/** @param occupant One that `occupantsOf` gave for this cell. */
export function swap(draft: Draft, cell: Cell, occupant: Occupant, replacement: Occupant): void {
  const all = occupantsOf(draft.state, cell);
  write(
    draft,
    cell,
    all.map((other) => (other === occupant ? replacement : other)),
  );
}

export function buildWall(draft: Draft, cell: Cell): void {
  if (isFree(draft.state, cell)) write(draft, cell, WALL);
  else if (isWall(draft.state, cell)) return;
  else put(draft, cell, { type: 'wall' });
  own(draft, 'walls').push(cellOf(cell));
}
