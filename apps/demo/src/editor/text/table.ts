// A board from a spreadsheet or from source code has a separator between its cells.
import { LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { containsWord } from './lines';

const SEPARATORS = ['\t', ',', ';'];
const CELL = /[^\s,;"'[\]]/;
/** No table has this. Two won't do as a sign, since one emoji may be two code points. */
const RUN_OF_CELLS = new RegExp(`${CELL.source}{3}`, 'u');

/**
 * Writes each row of a table with one character to a field, and floor for an empty one.
 * Any other text comes back as it is.
 */
export function tidyTable(lines: string[]): string[] {
  const isRow = (line: string): boolean => CELL.test(line) && !containsWord(line);
  const rows = lines.filter(isRow);
  const separator = SEPARATORS.find((one) => rows.some((row) => row.trim().includes(one)));
  if (!separator || rows.some((row) => RUN_OF_CELLS.test(row))) return lines;

  const fieldsOf = (line: string): string[] => line.replace(/[ "'[\]]/g, '').split(separator);
  // In source code, a separator may follow each row's last cell.
  const cols = rows.reduce(
    (most, row) => Math.max(most, fieldsOf(row).findLastIndex(Boolean) + 1),
    0,
  );
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  return lines.map((line, y) => {
    if (containsWord(line)) return line;
    if (y < first || y > last) return '';
    if (!line.includes(separator)) return line;
    const fields = fieldsOf(line).slice(0, cols);
    return fields.map((field) => field || LEVEL_SYMBOLS.floor).join(separator);
  });
}
