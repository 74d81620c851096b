// Splits pasted text into the rows and cells of a board, without deciding what the symbols mean.
import { limits } from '@snake/core';
import { findSymbolColumns, isBlank, isComment, splitLines } from '../text/lines';
import {
  containsWord,
  countByFrequency,
  mostCommon,
  splitGraphemes,
  type BoardLine,
} from './board-lines';
import { splitTable } from './split-table';
import { isLevelSymbol } from './symbols';

export interface PastedBoard {
  /** A rectangle of symbols. An empty cell is a space. */
  rows: string[][];
  /** The lines above and below the board that don't seem to be rows, such as a title. */
  headers: string[];
  comments: string[];
  /** True if the text has more rows or columns than a board can have. */
  isTruncated: boolean;
  /** False if the text is more likely a list or prose. */
  looksLikeBoard: boolean;
}

/** A row as a string in source code. */
const QUOTED_ROW = /^[\s[]*(["'])(.{2,})\1[\],;+]*$/;

function splitCharacters(given: string[]): BoardLine[] {
  const isQuoted = given.filter((line) => QUOTED_ROW.test(line.trimEnd())).length > 1;
  const lines = isQuoted
    ? given.map((line) => QUOTED_ROW.exec(line.trimEnd())?.[2] ?? line)
    : given;
  const withoutWords = lines.filter((line) => !isBlank(line) && !containsWord(line));
  const rows = withoutWords.length ? withoutWords : lines;
  const width = mostCommon(rows.map(({ length }) => length));
  const isRowOfSpaces = (line: string): boolean => isBlank(line) && line.length === width;
  // Without a full row of spaces, a margin that all rows share is indentation or padding.
  const keepsMargins = isQuoted || lines.some(isRowOfSpaces);
  const [start] = keepsMargins ? [0] : findSymbolColumns(rows);
  return lines.map((text) => {
    const row = keepsMargins && text.length === width ? text : text.trimEnd();
    const indent = Math.min(start, row.search(/\S|$/));
    return { text, cells: splitGraphemes(row.slice(indent).replace(/\s/g, ' ')) };
  });
}

/** The indices of the first and the last row. Lines that use other symbols are headers. */
function findRowRange(lines: BoardLine[], isTable: boolean): [first: number, last: number] {
  const drawn = lines.filter(({ cells }) => cells.some((cell) => cell.trim()));
  const linesWithSymbol = countByFrequency(drawn.flatMap(({ cells }) => [...new Set(cells)]));
  // A table's cells may be words, such as "wall". A header's cells are mostly words that don't recur.
  function hasWords({ text, cells }: BoardLine): boolean {
    if (!isTable) return containsWord(text);
    const words = cells.filter(containsWord);
    const isMostlyWords = words.length * 2 >= cells.filter(Boolean).length;
    return isMostlyWords && words.every((word) => linesWithSymbol.get(word) === 1);
  }
  const candidates = drawn.filter((line) => !hasWords(line));
  const width = mostCommon(candidates.map(({ cells }) => cells.length));
  const usualSymbols = new Set(
    candidates.filter(({ cells }) => cells.length === width).flatMap(({ cells }) => cells),
  );

  function isRow(line: BoardLine): boolean {
    const { text, cells } = line;
    if (!cells.length || hasWords(line)) return false;
    if (isTable) return cells.length > 1 && cells.some(Boolean) && cells.length * 2 > width!;
    const isKnown = (cell: string): boolean => isLevelSymbol(cell) && !/\d/.test(text);
    return cells.every((cell) => usualSymbols.has(cell) || isKnown(cell));
  }
  return [lines.findIndex(isRow), lines.findLastIndex(isRow)];
}

/** An empty line is a row of floor, unless there is one between every two rows. */
function dropDoubleSpacing(lines: BoardLine[]): BoardLine[] {
  const isDoubleSpaced =
    lines.length > 3 && lines.every(({ cells }, y) => y % 2 === 0 || !cells.length);
  return isDoubleSpaced ? lines.filter((_, y) => y % 2 === 0) : lines;
}

/** A board has more rows than lines of words, and has few letters or repeats a few symbols often. */
function looksLikeBoard(rows: BoardLine[], headers: BoardLine[]): boolean {
  const cells = rows.flatMap(({ cells }) => cells);
  const [first = 0, second = 0, ...others] = countByFrequency(cells).values();
  const isNumeric = cells.every((cell) => /^-?\d*$/.test(cell));
  const isArtwork = cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell)).length < cells.length / 5;
  const isRepetitive =
    first + second > cells.length / 2 || (isNumeric && others.length < cells.length / 4);
  const proseRows = rows.filter(
    ({ text, cells }) => containsWord(text) && !cells.some(containsWord),
  );
  return (
    rows.filter(({ cells }) => cells.length > 1).length > 1 &&
    (isRepetitive || isArtwork) &&
    proseRows.length < rows.length / 3 &&
    headers.filter(({ text }) => containsWord(text)).length <= rows.length
  );
}

export function splitBoard(text: string, dropsHeaders: boolean): PastedBoard {
  const textLines = splitLines(text);
  const table = splitTable(textLines);
  const all = table ?? splitCharacters(textLines.filter((line) => !isComment(line)));
  const hasCells = ({ cells }: BoardLine): boolean => cells.length > 0;
  const lines = all.slice(all.findIndex(hasCells), all.findLastIndex(hasCells) + 1);

  const [first, last] = findRowRange(lines, !!table);
  const board = first < 0 ? lines : lines.slice(first, last + 1);
  const headers =
    first < 0 ? [] : [...lines.slice(0, first), ...lines.slice(last + 1)].filter(hasCells);
  const rows = dropDoubleSpacing(dropsHeaders ? board : lines);

  const { maxSide } = limits;
  const width = rows.reduce((max, { cells }) => Math.max(max, cells.length), 0);
  const toRow = ({ cells }: BoardLine): string[] =>
    Array.from({ length: Math.min(width, maxSide) }, (_, x) => cells[x] || ' ');
  const rowTexts = new Set(all.map((line) => line.text));
  return {
    rows: rows.slice(0, maxSide).map(toRow),
    headers: headers.map((line) => line.text),
    comments: textLines.filter((line) => isComment(line) && !rowTexts.has(line)),
    isTruncated: Math.max(width, rows.length) > maxSide,
    looksLikeBoard: first >= 0 && looksLikeBoard(board, headers),
  };
}
