import { directions, limits, neighbour, opposite, type Cell, type Direction } from '@snake/core';
import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { emptyDraft, findCellsWith, sizeOf } from '../draft/draft';
import { findOpenDirection } from '../draft/draw-snake';
import { MAX_TEXT_LENGTH } from '../draft/limits';
import { findStartingSnakes } from '../preview/preview-draft';
import { applyText } from '../text/apply-text';
import type { PastedBoard } from './split-board';
import { START, type SymbolMeanings } from './symbols';

const { wall, floor, body } = LEVEL_SYMBOLS;

function symbolBeside(rows: string[], cell: Cell, direction: Direction): string | undefined {
  const side = neighbour({ ...sizeOf({ walls: rows }), wrap: false }, cell, direction);
  return side && rows[side.y]![side.x];
}

/** Puts a head on each of these cells. It faces away from its body, or else towards open floor. */
function addHeads(rows: string[], starts: Cell[]): string[] {
  const grid = rows.map((row) => row.split(''));
  for (const start of starts) {
    const toNeck = directions.find((direction) => symbolBeside(rows, start, direction) === body);
    const direction = toNeck ? opposite(toNeck) : findOpenDirection({ walls: rows }, start);
    grid[start.y]![start.x] = HEAD_SYMBOLS[direction];
  }
  return grid.map((row) => row.join(''));
}

/** The game needs two free cells to place a snake. Without them, a lone head may still fit. */
function addHeadIfNoRoom(rows: string[]): string[] {
  if (findStartingSnakes(applyText(emptyDraft({ cols: 2, rows: 2 }), rows.join('\n')))) return rows;
  const start = findCellsWith(rows, floor).find((cell) =>
    directions.some((direction) => (symbolBeside(rows, cell, direction) ?? wall) !== wall),
  );
  return start ? addHeads(rows, [start]) : rows;
}

/** The level text for a pasted board, given what its symbols mean. Comments are kept if they fit. */
export function convertBoard(board: PastedBoard, meanings: SymbolMeanings): string {
  const converted = board.rows
    .map((row) => row.map((symbol) => meanings.get(symbol)).join(''))
    .filter(Boolean);
  const cols = Math.max(limits.minSide, ...converted.map(({ length }) => length));
  const rows = Array.from({ length: Math.max(limits.minSide, converted.length) }, (_, y) =>
    (converted[y] ?? '').padEnd(cols, floor),
  );
  const withHeads = addHeadIfNoRoom(addHeads(rows, findCellsWith(rows, START)));
  const text = [...board.comments, ...withHeads].join('\n');
  return text.length > MAX_TEXT_LENGTH ? withHeads.join('\n') : text;
}
