import type { Cell, Direction } from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { cutSnakes, inReadingOrder, keyOf, type Draft } from './draft';

/** What a cell is painted with. */
export type Paint = 'wall' | 'floor' | 'food' | { kind: string; heading?: Direction };

function paintRows(rows: readonly string[], cells: readonly Cell[], mark: string): string[] {
  const opened = new Map<number, string[]>();
  for (const { x, y } of cells) {
    if (!opened.has(y)) opened.set(y, rows[y]!.split(''));
    opened.get(y)![x] = mark;
  }
  return rows.map((row, y) => opened.get(y)?.join('') ?? row);
}

/** Puts something on some cells, in place of whatever was there. */
export function paint(draft: Draft, cells: readonly Cell[], what: Paint): Draft {
  const byKey = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const painted = [...byKey.values()];
  const isKept = (cell: Cell): boolean => !byKey.has(keyOf(cell));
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
    snakes: cutSnakes(draft.snakes, (cell) => !isKept(cell)),
    text: undefined,
  };
}
