import { limits } from '@snake/core';
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { findSymbolColumns, isBlank, isComment } from './lines';

const SPACE = /[ \u00a0]/g;

export function isRow(line: string): boolean {
  return !isBlank(line) && !isComment(line);
}

/**
 * Replaces spaces with floor if all rows are equally long as typed, as `parseLevel` does. Pasted
 * text isn't indented source code, so here a full row of spaces also makes the margins floor.
 */
export function fillSpacesWithFloor(lines: string[]): string[] {
  const drawn = lines.filter(isRow);
  const width = drawn[0]?.length;
  if (!drawn.every((line) => line.length === width)) return lines;
  const isFullRow = (line: string): boolean => line.length === width && !isComment(line);
  const hasRowOfSpaces = lines.some((line) => isFullRow(line) && isBlank(line));
  const [start, end] = hasRowOfSpaces ? [0, width] : findSymbolColumns(drawn);
  if (drawn.some((line) => line.slice(start, end).includes('\t'))) return lines;
  return lines.map((line) =>
    isFullRow(line)
      ? line.slice(0, start) + line.slice(start, end).replace(SPACE, LEVEL_SYMBOLS.floor)
      : line,
  );
}

/** Any lines as a rectangle of a valid board size: short rows are padded, and long ones are cut. */
export function toGrid(lines: string[]): string[] {
  const { minSide, maxSide } = limits;
  const rows = fillSpacesWithFloor(lines)
    .filter(isRow)
    .slice(0, maxSide)
    .map((line) =>
      line
        .trim()
        .slice(0, maxSide)
        .replace(/[OV]/g, (symbol) => symbol.toLowerCase())
        .replace(SPACE, LEVEL_SYMBOLS.floor),
    );
  const cols = Math.max(minSide, ...rows.map(({ length }) => length));
  return Array.from({ length: Math.max(minSide, rows.length) }, (_, y) =>
    (rows[y] ?? '').padEnd(cols, LEVEL_SYMBOLS.floor),
  );
}
