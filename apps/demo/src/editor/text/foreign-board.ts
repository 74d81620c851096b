// Reads a board in another game's notation, once its author has said what each character means.
import { directions, limits, neighbour, opposite } from '@snake/core';
import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import { findCellsWith, sizeOf } from '../draft/draft';
import { PIECE_KINDS } from '../draft/piece-kinds';
import { findOpenDirection } from '../draft/draw-snake';
import { containsWord, isComment, splitLines } from './lines';
import { tidyTable } from './table';

/** A head whose way is to be worked out. */
export const START_MARK = '@';
/** A character that is no cell, such as a comma between two. */
export const SKIP_MARK = '';

/** Each character's meaning, as the mark or the glyph that it becomes. */
export type SymbolMeanings = Record<string, string>;

export interface ForeignBoard {
  /** The lines above and below the board that seem to be no part of it. */
  headers: string[];
  /** The characters that have no meaning here come first. */
  characters: string[];
  guesses: SymbolMeanings;
}

/** A text with more is prose, and no board. */
const MOST_CHARACTERS = 24;

/** One row or column too many is enough to be told of, and more could fill the memory. */
const MOST_CELLS = limits.maxSide + 1;

const OURS: string[] = [
  ...Object.values(LEVEL_SYMBOLS),
  ...Object.values(HEAD_SYMBOLS),
  ...PIECE_KINDS.map(({ glyph }) => glyph),
];

const GUESSES: [characters: RegExp, meaning: string][] = [
  [/^[xw%+|=1\-\u2500-\u259f■⬛🧱벽]/iu, LEVEL_SYMBOLS.wall],
  [/^[@shp🐍]/iu, START_MARK],
  [/^[*fae&●🍎🍏]/iu, LEVEL_SYMBOLS.food],
  [/^[,;\t"'[\]]/, SKIP_MARK],
];

const graphemes = new Intl.Segmenter();

function cellsIn(line: string): string[] {
  // Segmenting is slow, and only emoji and accents need it.
  if (!/[\p{M}\p{Cf}\p{Emoji_Modifier}]/u.test(line)) return [...line];
  return Array.from(graphemes.segment(line), ({ segment }) => segment);
}

function isOurs(character: string): boolean {
  return OURS.includes(character.toLowerCase()) || /^[ \u00a0]$/.test(character);
}

/** Parts the lines into the board and what stands above and below it. */
function findBoard(lines: string[]): { board: string[]; headers: string[] } {
  const rows = lines.filter((line) => line && !containsWord(line));
  const widths = rows.map((line) => cellsIn(line).length);
  const votes = new Map<number, number>();
  for (const width of widths) votes.set(width, (votes.get(width) ?? 0) + 1);
  const [usualWidth] = [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  const usual = new Set(
    rows.filter((_, y) => widths[y] === usualWidth).flatMap((row) => cellsIn(row)),
  );

  const isRow = (line: string): boolean =>
    !!line &&
    !containsWord(line) &&
    cellsIn(line.trim()).every((one) => usual.has(one) || (isOurs(one) && !/\d/.test(line)));
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  const headers = lines.filter((line, y) => line && (y < first || y > last));
  return first < 0
    ? { board: lines, headers: [] }
    : { board: lines.slice(first, last + 1), headers };
}

function readLines(text: string): string[] {
  const lines = splitLines(text).filter((line) => !isComment(line));
  return tidyTable(lines).map((line) => line.trimEnd());
}

function rowsOf(text: string, dropsHeaders: boolean): string[] {
  const lines = readLines(text);
  const rows = (dropsHeaders ? findBoard(lines).board : lines).filter(Boolean);
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  return rows.map((row) => row.slice(indent));
}

function guess(character: string, rows: string[]): string {
  // Some games print a space after each cell, to make it square.
  const isSpacer = character === ' ' && rows.every((row) => /^(. )*.$/u.test(row));
  if (isSpacer) return SKIP_MARK;
  if (OURS.includes(character.toLowerCase())) return character.toLowerCase();
  return GUESSES.find(([characters]) => characters.test(character))?.[1] ?? LEVEL_SYMBOLS.floor;
}

/** What has to be asked about a text that isn't in our notation, if it looks like a board. */
export function detectForeignBoard(text: string, dropsHeaders: boolean): ForeignBoard | undefined {
  const lines = readLines(text);
  if (lines.every((line) => cellsIn(line.trim()).every(isOurs))) return undefined;
  const { board, headers } = findBoard(lines);
  if (board.length < 2 || new Set(cellsIn(board.join(''))).size > MOST_CHARACTERS) return undefined;

  const rows = rowsOf(text, dropsHeaders);
  const found = [...new Set(rows.flatMap((row) => cellsIn(row)))];
  const characters = [...found.filter((one) => !isOurs(one)), ...found.filter(isOurs)];
  const guesses = Object.fromEntries(characters.map((one) => [one, guess(one, rows)]));
  return { headers, characters, guesses };
}

/** Each start looks away from its body or, with none, along open floor. */
function pointStarts(rows: string[]): string[] {
  const grid = rows.map((row) => row.split(''));
  const shape = { ...sizeOf({ walls: rows }), wrap: false };
  for (const start of findCellsWith(rows, START_MARK)) {
    const toNeck = directions.find((way) => {
      const side = neighbour(shape, start, way);
      return side && rows[side.y]![side.x] === LEVEL_SYMBOLS.body;
    });
    grid[start.y]![start.x] =
      HEAD_SYMBOLS[toNeck ? opposite(toNeck) : findOpenDirection({ walls: rows }, start)];
  }
  return grid.map((row) => row.join(''));
}

/** The text in our notation. Short rows are filled up with floor, and comments are kept. */
export function convertForeignBoard(
  text: string,
  meanings: SymbolMeanings,
  dropsHeaders: boolean,
): string {
  const spell = (row: string): string =>
    cellsIn(row)
      .map((character) => meanings[character])
      .join('');
  const rows = rowsOf(text, dropsHeaders)
    .map((row) => spell(row).slice(0, MOST_CELLS))
    .filter(Boolean)
    .slice(0, MOST_CELLS);
  const cols = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const board = cols ? pointStarts(rows.map((row) => row.padEnd(cols, LEVEL_SYMBOLS.floor))) : [];
  return [...splitLines(text).filter(isComment), ...board].join('\n');
}
