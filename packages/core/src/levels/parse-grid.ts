import type { BoardShape } from '../board/cell';
import { toCell, type CellIndex } from '../board/cell-index';
import { MAX_SIDE, MIN_SIDE } from '../options/limits';
import { throwLevelError, type LevelErrorReason, type ErrorValues } from './level-errors';

/** A level's text as a rectangle of valid characters. */
export interface LevelGrid extends BoardShape {
  /** One lower-case character for each cell, row by row. */
  marks: string;
  /** Throws an error that points at this cell in the text. */
  throwAt(index: CellIndex, reason: LevelErrorReason, values?: ErrorValues): never;
}

interface Row {
  text: string;
  line: number;
  /** The number of characters on the line before `text`. */
  indent: number;
}

// A file that was converted for Windows twice ends its lines in \r\r\n.
const LINE_END = /\r\r?\n|[\r\n\u0085\u2028\u2029]/;
// Text copied from a web page has no-break spaces.
const UNKNOWN_MARK = /[^#.$oO^>vV< \u00a0]/u;

function throwInRow(
  { line, indent }: Row,
  x: number,
  reason: LevelErrorReason,
  values?: ErrorValues,
): never {
  throwLevelError({ line, column: indent + x + 1 }, reason, values);
}

function trimLine({ text, line }: Row): Row {
  return { text: text.trim(), line, indent: Math.max(0, text.search(/\S/)) };
}

/**
 * The rows, if the spaces at their ends are floor: that is, if the rows are equally long as typed
 * but their symbols start or end in different columns. A margin that all rows share is dropped.
 */
function readEndSpacesAsFloor(lines: Row[], first: number, last: number): Row[] | undefined {
  const width = lines[first]!.text.length;
  const isFullWidth = (row?: Row): boolean => row?.text.length === width;
  const inner = lines.slice(first, last + 1);
  if (!inner.every(isFullWidth)) return undefined;

  const drawn = inner.map(trimLine).filter(({ text }) => text);
  const start = drawn.reduce((min, { indent }) => Math.min(min, indent), width);
  const end = drawn.reduce((max, { indent, text }) => Math.max(max, indent + text.length), 0);
  const cut = ({ text, line }: Row): Row => ({ text: text.slice(start, end), line, indent: start });
  const hasEndSpace = ({ text }: Row): boolean => text !== text.trim();
  const rows = inner.map(cut);
  if (!rows.some(hasEndSpace) || rows.some(({ text }) => text.includes('\t'))) return undefined;

  // Here a line of spaces above or below the level is a row too, if it is as long as the others.
  while (isFullWidth(lines[first - 1])) first--;
  while (isFullWidth(lines[last + 1])) last++;
  return lines.slice(first, last + 1).map(cut);
}

function findRows(text: string): Row[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .split(LINE_END)
    .map((text, index) => ({ text, line: index + 1, indent: 0 }))
    .filter(({ text }) => !text.trimStart().startsWith(';'));
  const isDrawn = lines.map(({ text }) => !!text.trim());
  const [first, last] = [isDrawn.indexOf(true), isDrawn.lastIndexOf(true)];
  if (first < 0) throwLevelError({ line: 1, column: 1 }, 'empty-level');

  const rows =
    readEndSpacesAsFloor(lines, first, last) ?? lines.slice(first, last + 1).map(trimLine);
  rows.forEach((row, y) => {
    if (!row.text) throwInRow(row, 0, 'blank-line');
    if (y === MAX_SIDE) throwInRow(row, 0, 'too-many-rows', { max: MAX_SIDE });
    checkMarks(row);
  });
  return rows;
}

function checkMarks(row: Row): void {
  const unknown = UNKNOWN_MARK.exec(row.text);
  if (unknown) {
    // The code point identifies a character that is invisible, or looks like a known one.
    const code = unknown[0].codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    throwInRow(row, unknown.index, 'unknown-character', {
      character: unknown[0],
      code: `U+${code}`,
    });
  }
  if (row.text.length > MAX_SIDE) throwInRow(row, MAX_SIDE, 'too-many-columns', { max: MAX_SIDE });
}

/** The most common row width, so that an error points at the odd row even if it comes first. */
function commonWidth(rows: Row[]): number {
  const widths = rows.map(({ text }) => text.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => votes(b) - votes(a) || b - a)[0]!;
}

export function parseGrid(text: string): LevelGrid {
  const rows = findRows(text);
  const first = rows[0]!;
  const hasUnevenIndent = rows.some(({ indent }) => indent !== first.indent);

  const cols = commonWidth(rows);
  for (const row of rows) {
    const { length } = row.text;
    if (length === cols) continue;
    const reason = length > cols ? 'long-row' : 'short-row';
    const x = Math.min(length, cols);
    throwInRow(row, x, hasUnevenIndent ? 'ambiguous-spaces' : reason, { length, cols });
  }
  if (cols < MIN_SIDE || rows.length < MIN_SIDE) {
    throwInRow(first, 0, 'small-level', { min: MIN_SIDE, cols, rows: rows.length });
  }

  const shape = { cols, rows: rows.length, wrap: false };
  return {
    ...shape,
    marks: rows.map((row) => row.text.toLowerCase()).join(''),
    throwAt(index, reason, values) {
      const { x, y } = toCell(shape, index);
      return throwInRow(rows[y]!, x, reason, values);
    },
  };
}
