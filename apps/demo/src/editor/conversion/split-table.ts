// Reads a board that has a separator between its cells: CSV, a spreadsheet selection, a Markdown
// table or an array in source code.
import { isComment } from '../text/lines';
import { containsWord, mostCommon, splitGraphemes, type BoardLine } from './board-lines';

const SEPARATORS = ['\t', ',', ';', '|'];
const MARKDOWN_RULE = /^\|( ?:?-{3,}:? ?\|){2,}$/;
const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;

/** Removes quotes, and spells each number in one way, so that `12.0` and `12` are one symbol. */
function normalizeField(field: string): string {
  const unquoted = field
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim()
    .replace(/^−/, '-');
  return NUMBER.test(unquoted) ? String(Number(unquoted)) : unquoted;
}

function splitFields(line: string, separator: string): string[] {
  const row = line.replace(/[[\]{}]/g, '');
  const withoutEnd = separator === ',' ? row.trimEnd().replace(/;$/, '') : row;
  return withoutEnd.split(separator).map(normalizeField);
}

/** A field is a number, a word or a symbol. A run of symbols, such as `###`, is several cells. */
function isField(field: string): boolean {
  if (containsWord(field) || splitGraphemes(field).length <= 2) return true;
  return /[\da-z]/i.test(field) && !/(\D)\1\1/.test(field);
}

function splitAt(lines: string[], separator: string): BoardLine[] | undefined {
  // With semicolons as separators, a row that starts with an empty field looks like a comment.
  const kept = lines.filter(
    (line) => !isComment(line) || (separator === ';' && !containsWord(line)),
  );
  const split = kept.map((text) => ({ text, cells: splitFields(text, separator) }));
  const rows = split.filter(({ cells }) => cells.filter(Boolean).length && cells.length > 1);
  const others = split.filter(({ text, cells }) => cells.length === 1 && !containsWord(text));
  const hasInnerSeparator = rows.some(({ text }) => text.trim().includes(separator));
  const lengths = new Set(rows.map(({ text }) => text.length));
  const isTable =
    hasInnerSeparator &&
    rows.every(({ text, cells }) => containsWord(text) || cells.every(isField)) &&
    rows.some(({ cells }) => cells.slice(1).some(Boolean)) &&
    // In a grid of characters that has a comma or a bar as a symbol, other rows are just as long.
    !others.some(({ text }) => lengths.has(text.length) && text.trim().length > 2) &&
    rows.length >= others.filter(({ cells }) => cells[0]).length &&
    !(separator === '|' && rows.every(({ text }) => /^\s*\|/.test(text)));
  if (!isTable) return undefined;

  // In source code, a comma follows each row's last cell.
  const hasTrailingComma =
    separator === ',' && rows.slice(0, -1).every(({ cells }) => !cells.at(-1));
  const width = mostCommon(rows.map(({ cells }) => cells.length))!;
  const lastRow = rows.at(-1)!.cells;
  const dropsLastField = hasTrailingComma && !lastRow[width - 1];
  // An empty row of a table still has its separators, so a blank line is no row.
  return split
    .filter(({ cells }) => cells.length > 1 || cells[0])
    .map(({ text, cells }) => ({
      text,
      cells: dropsLastField && !cells.at(-1) ? cells.slice(0, -1) : cells,
    }));
}

/** Numbers with spaces between them, or characters that each have a space after them. */
function splitAtSpaces(lines: string[]): BoardLine[] | undefined {
  const isRow = (line: string): boolean => !!line.trim() && !containsWord(line);
  const rows = lines.filter(isRow).map((row) => row.trim());
  const toLines = (split: (row: string) => string[]): BoardLine[] =>
    lines.map((text) => ({
      text,
      cells: isRow(text) ? split(text.trim()) : text.trim() ? [text] : [],
    }));
  if (!rows.length) return undefined;
  if (rows.every((row) => /^-?\d{1,4}( +-?\d{1,4})+$/.test(row))) {
    return toLines((row) => row.split(/ +/));
  }
  const isSpaced = (row: string): boolean =>
    row.length > 2 && splitGraphemes(row).every((symbol, x) => x % 2 === 0 || symbol === ' ');
  if (!rows.every(isSpaced)) return undefined;
  return toLines((row) => splitGraphemes(row).filter((_, x) => x % 2 === 0));
}

/** Drops a Markdown table's rule and outer bars. Other lines are returned as they are. */
function unwrapMarkdown(lines: string[]): string[] {
  if (!lines.some((line) => MARKDOWN_RULE.test(line.trim()))) return lines;
  return lines
    .filter((line) => !MARKDOWN_RULE.test(line.trim()))
    .map((line) =>
      line.trim().replace(/^\|(.*)\|$/, (_, row: string) => row.replaceAll('|', '\t')),
    );
}

/** Each line with one cell for each field, or `undefined` if the lines aren't a table. */
export function splitTable(given: string[]): BoardLine[] | undefined {
  // An array may have all its rows on one line.
  const lines = unwrapMarkdown(given).flatMap((line) =>
    line.replace(/([\]}]) ?, ?([[{])/g, '$1\n$2').split('\n'),
  );
  for (const separator of SEPARATORS) {
    const table = splitAt(lines, separator);
    if (table) return table;
  }
  return splitAtSpaces(lines.filter((line) => !isComment(line)));
}
