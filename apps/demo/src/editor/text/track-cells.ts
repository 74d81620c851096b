import type { Cell } from '@snake/core';
import { diffArrays } from 'diff';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { cellKey } from '../draft/draft';

/** Gives a cell's position after an edit, or `undefined` if its symbol was deleted or replaced. */
export type CellTracker = (cell: Cell) => Cell | undefined;

/** Enough for a new column on the largest board. It bounds the time that a diff takes. */
const MAX_EDIT_LENGTH = 1100;

interface GridSymbol extends Cell {
  symbol: string;
}

function listSymbols(rows: string[], firstY: number): GridSymbol[] {
  return rows.flatMap((row, y) =>
    `${row}\n`.split('').map((symbol, x) => ({ x, y: firstY + y, symbol })),
  );
}

/** Compares whole rows first, and then the symbols within each run of changed rows. */
function trackByDiff(before: string[], after: string[]): CellTracker {
  const movedRows = new Map<number, number>();
  const movedCells = new Map<string, Cell>();
  let [oldY, newY] = [0, 0];
  let removed: GridSymbol[] = [];
  for (const change of diffArrays(before, after)) {
    if (change.added && removed.length) trackSymbols(removed, listSymbols(change.value, newY));
    removed = change.removed ? listSymbols(change.value, oldY) : [];
    if (!change.added && !change.removed) {
      change.value.forEach((_, index) => movedRows.set(oldY + index, newY + index));
    }
    if (!change.added) oldY += change.count;
    if (!change.removed) newY += change.count;
  }

  function trackSymbols(from: GridSymbol[], to: GridSymbol[]): void {
    const changes = diffArrays(from, to, {
      comparator: (a, b) => a.symbol === b.symbol,
      maxEditLength: MAX_EDIT_LENGTH,
    });
    let index = 0;
    for (const { added, removed, count, value } of changes ?? []) {
      if (added) continue;
      for (const [offset, { x, y, symbol }] of removed ? [] : value.entries()) {
        if (symbol !== LEVEL_SYMBOLS.floor)
          movedCells.set(cellKey(from[index + offset]!), { x, y });
      }
      index += count;
    }
  }

  return ({ x, y }) =>
    movedRows.has(y) ? { x, y: movedRows.get(y)! } : movedCells.get(cellKey({ x, y }));
}

function listCells(rows: string[], symbols: RegExp): Cell[] {
  return rows.flatMap((row, y) =>
    Array.from(row.matchAll(symbols), ({ index }) => ({ x: index, y })),
  );
}

/**
 * Follows a board's symbols through an edit of its text, such as an inserted row or column. Returns
 * `undefined` if the text was replaced by another board.
 */
export function trackCells(before: string[], after: string[]): CellTracker | undefined {
  const inPlace: CellTracker = ({ x, y }) =>
    after[y]?.[x] === before[y]![x] ? { x, y } : undefined;
  // A keystroke usually overwrites one symbol, and on a large board a diff would make it slow.
  const changedRows = after.filter((row, y) => row !== before[y]).length;
  if (changedRows <= 1 && before.length === after.length) return inPlace;

  const countKept = (cells: Cell[], track: CellTracker): number => cells.filter(track).length;

  // In a run of equal symbols, a diff may report a move where a symbol was only overwritten.
  const drawn = listCells(before, /[^.]/g);
  const byDiff = trackByDiff(before, after);
  const track = countKept(drawn, byDiff) > countKept(drawn, inPlace) ? byDiff : inPlace;

  const wallsAndFoods = listCells(before, /[#$]/g);
  const isMostlyGone =
    wallsAndFoods.length > 2 && countKept(wallsAndFoods, track) < wallsAndFoods.length / 2;
  const hasNewSymbols = listCells(after, /[^.]/g).length > countKept(drawn, track);
  return isMostlyGone && hasNewSymbols ? undefined : track;
}
