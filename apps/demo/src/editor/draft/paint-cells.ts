import type { Cell, Direction } from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { truncateSnakes, inReadingOrder, cellKey, type Draft } from './draft';

/** What a cell is painted with. */
export type CellContent = 'wall' | 'floor' | 'food' | { kind: string; heading?: Direction };

function paintRows(rows: readonly string[], cells: readonly Cell[], mark: string): string[] {
  const changedRows = new Map<number, string[]>();
  for (const { x, y } of cells) {
    if (!changedRows.has(y)) changedRows.set(y, rows[y]!.split(''));
    changedRows.get(y)![x] = mark;
  }
  return rows.map((row, y) => changedRows.get(y)?.join('') ?? row);
}

/** Sets these cells to the given content, replacing whatever was on them. */
export function paintCells(draft: Draft, cells: readonly Cell[], what: CellContent): Draft {
  const byKey = new Map(cells.map((cell) => [cellKey(cell), cell]));
  const painted = [...byKey.values()];
  const isKept = (cell: Cell): boolean => !byKey.has(cellKey(cell));
  const newPieces = typeof what === 'object' ? painted.map((cell) => ({ ...cell, ...what })) : [];
  return {
    ...draft,
    walls: paintRows(
      draft.walls,
      painted,
      what === 'wall' ? LEVEL_SYMBOLS.wall : LEVEL_SYMBOLS.floor,
    ),
    foods: [...draft.foods.filter(isKept), ...(what === 'food' ? painted : [])],
    pieces: inReadingOrder([...draft.pieces.filter(isKept), ...newPieces]),
    snakes: truncateSnakes(draft.snakes, (cell) => !isKept(cell)),
    text: undefined,
  };
}
