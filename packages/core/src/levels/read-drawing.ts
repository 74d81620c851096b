import { toCell, type Shape, type Spot } from '../board/geometry';
import { MAX_SIDE } from '../options/resolve-options';
import { SnakeError } from '../snake-error';

/** A level's text as a rectangle of known marks. */
export interface Drawing extends Shape {
  /** One for each spot, in lower case. */
  marks: string;
  /** Throws an error that points at this spot in the text. */
  refuseAt(spot: Spot, problem: string): never;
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

function refuseRow({ line, indent }: Row, x: number, problem: string): never {
  const column = indent + x + 1;
  throw new SnakeError('invalid-level', `Line ${line}, column ${column}: ${problem}`, {
    line,
    column,
  });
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
      if (gap) refuseRow(gap, 0, 'a blank line splits the level. Write a row of floor with "."');
      if (rows.length === MAX_SIDE) refuseRow(row, 0, `a level has at most ${MAX_SIDE} rows`);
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
    refuseRow(
      row,
      unknown.index,
      `unknown character ${JSON.stringify(unknown[0])} (U+${code}). ` +
        'Use # for a wall, . for floor, $ for food, ^ > v < for a head and o for its body',
    );
  }
  if (row.text.length > MAX_SIDE) refuseRow(row, MAX_SIDE, `a row has at most ${MAX_SIDE} cells`);
}

/** The width of most rows, so that the odd one out takes the blame even if it comes first. */
function commonWidth(rows: Row[]): number {
  const widths = rows.map(({ text }) => text.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => votes(b) - votes(a) || b - a)[0]!;
}

export function readDrawing(text: string): Drawing {
  const rows = findRows(text);
  const first = rows[0] ?? refuseRow({ text, line: 1, indent: 0 }, 0, 'the level has no rows');

  const cols = commonWidth(rows);
  for (const row of rows) {
    const { length } = row.text;
    const problem = `this row has ${length} cells, and the level is ${cols} wide`;
    if (length > cols) refuseRow(row, cols, problem);
    if (length < cols) refuseRow(row, length, `${problem}. Write floor at a row's ends as "."`);
  }
  if (cols < 2 || rows.length < 2) {
    refuseRow(first, 0, `a level is at least 2×2, and this one is ${cols}×${rows.length}`);
  }

  const shape = { cols, rows: rows.length, wrap: false };
  return {
    ...shape,
    marks: rows.map((row) => row.text.toLowerCase()).join(''),
    refuseAt(spot, problem) {
      const { x, y } = toCell(shape, spot);
      return refuseRow(rows[y]!, x, problem);
    },
  };
}
