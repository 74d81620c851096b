import { copyCell, type Cell } from '../board/cell';
import { addWork } from '../work/count-work';
import { writableList, type Draft } from './draft';
import type { GameState, Occupant } from './game-state';

// Lists of occupants are replaced, never changed, so cells can share one.
const NOTHING: readonly Occupant[] = [];
const WALL: readonly Occupant[] = [{ type: 'wall' }];

/** What is on a cell. For `undefined`, which is past an edge, it gives a wall. */
export function occupantsOf({ grid }: GameState, cell: Cell | undefined): readonly Occupant[] {
  addWork(2);
  return cell ? (grid[cell.y]![cell.x] ?? NOTHING) : WALL;
}

export function isFree({ grid }: GameState, cell: Cell | undefined): boolean {
  addWork(1);
  return !!cell && !grid[cell.y]![cell.x];
}

export function isWall(state: GameState, cell: Cell | undefined): boolean {
  return occupantsOf(state, cell).some(({ type }) => type === 'wall');
}

/** A tick copies only the rows that it writes to. */
function writeCell(
  { state, before }: Draft,
  { x, y }: Cell,
  occupants: readonly Occupant[] | null,
): void {
  let row = state.grid[y]!;
  addWork(4);
  if (row === before?.grid[y]) {
    addWork(Math.floor(row.length / 16));
    row = state.grid[y] = row.slice();
  }
  if (!row[x]) state.freeCells--;
  if (!occupants) state.freeCells++;
  row[x] = occupants;
}

export function addOccupant(draft: Draft, cell: Cell, occupant: Occupant): void {
  const others = occupantsOf(draft.state, cell);
  writeCell(draft, cell, others.length ? [...others, occupant] : [occupant]);
}

/** @param occupant One that `occupantsOf` gave for this cell. */
export function removeOccupant(draft: Draft, cell: Cell, occupant: Occupant): void {
  const all = occupantsOf(draft.state, cell);
  writeCell(draft, cell, all.length > 1 ? all.filter((other) => other !== occupant) : null);
}

/** @param occupant One that `occupantsOf` gave for this cell. */
export function replaceOccupant(
  draft: Draft,
  cell: Cell,
  occupant: Occupant,
  replacement: Occupant,
): void {
  const all = occupantsOf(draft.state, cell);
  writeCell(
    draft,
    cell,
    all.map((other) => (other === occupant ? replacement : other)),
  );
}

export function addWall(draft: Draft, cell: Cell): void {
  if (isFree(draft.state, cell)) writeCell(draft, cell, WALL);
  else if (isWall(draft.state, cell)) return;
  else addOccupant(draft, cell, { type: 'wall' });
  writableList(draft, 'walls').push(copyCell(cell));
}
