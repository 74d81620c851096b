import type { BoardShape } from '../board/cell';
import { toCell, type CellIndex } from '../board/cell-index';
import { MAX_SIDE, MIN_SIDE } from '../options/limits';
import { throwLevelError, type LevelErrorReason, type ErrorValues } from './level-errors';

/** A level's text as a rectangle of known marks. */
export interface LevelGrid extends BoardShape {
  /** One for each cell, in lower case. */
  marks: string;
  /** Throws an error that points at this cell in the text. */
  throwAt(index: CellIndex, reason: LevelErrorReason, values?: ErrorValues): never;
}

interface Row {
  text: string;
  line: number;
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

function findRows(text: string): Row[] {
  const rows: Row[] = [];
  let gap: Row | undefined;
  let line = 0;
  for (const whole of text.replace(/^\ufeff/, '').split(LINE_END)) {
    const row = { text: whole.trim(), line: ++line, indent: Math.max(0, whole.search(/\S/)) };
    if (!row.text) {
      if (rows.length) gap ??= row;
    } else if (!row.text.startsWith(';')) {
      if (gap) throwInRow(gap, 0, 'blank-line');
      if (rows.length === MAX_SIDE) throwInRow(row, 0, 'too-many-rows', { max: MAX_SIDE });
      checkMarks(row);
      rows.push(row);
    }
  }
  return rows;
}

function checkMarks(row: Row): void {
  const unknown = UNKNOWN_MARK.exec(row.text);
  if (unknown) {
    // The code point gives away a character that is invisible, or looks like a known one.
    const code = unknown[0].codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    throwInRow(row, unknown.index, 'unknown-character', {
      character: unknown[0],
      code: `U+${code}`,
    });
  }
  if (row.text.length > MAX_SIDE) throwInRow(row, MAX_SIDE, 'too-many-columns', { max: MAX_SIDE });
}

/** The width of most rows, so that the odd one out takes the blame even if it comes first. */
function commonWidth(rows: Row[]): number {
  const widths = rows.map(({ text }) => text.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => votes(b) - votes(a) || b - a)[0]!;
}

export function parseGrid(text: string): LevelGrid {
  const rows = findRows(text);
  const first = rows[0] ?? throwInRow({ text, line: 1, indent: 0 }, 0, 'empty-level');

  const cols = commonWidth(rows);
  for (const row of rows) {
    const { length } = row.text;
    if (length > cols) throwInRow(row, cols, 'long-row', { length, cols });
    if (length < cols) throwInRow(row, length, 'short-row', { length, cols });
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
