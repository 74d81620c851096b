import { directions, limits, parseLevel, SnakeError, type Cell } from '@snake/core';
import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import {
  findCellsWith,
  inReadingOrder,
  isInside,
  cellKey,
  sizeOf,
  type Draft,
  type DrawnSnake,
} from '../draft/draft';
import { PIECE_KINDS } from '../draft/piece-kinds';
import { MAX_COUNTS } from '../draft/limits';
import { isComment, splitLines } from './lines';
import { formatRows } from './format-draft';

const SNAKE_MARK = /[o^>v<]/gi;
const NO_SNAKE_MARK = /[^o^>v<]/g;
const GLYPH = new RegExp(PIECE_KINDS.map(({ glyph }) => glyph).join('|'), 'g');

function isRow(line: string): boolean {
  return !!line.trim() && !isComment(line);
}

/** Whatever the text is, as a rectangle that a board can be. */
function toGrid(lines: string[]): string[] {
  const { minSide, maxSide } = limits;
  const rows = lines
    .filter(isRow)
    .slice(0, maxSide)
    .map((line) =>
      line
        .trim()
        .slice(0, maxSide)
        .replace(/[OV]/g, (mark) => mark.toLowerCase()),
    );
  const cols = Math.max(minSide, ...rows.map(({ length }) => length));
  return Array.from({ length: Math.max(minSide, rows.length) }, (_, y) =>
    (rows[y] ?? '').padEnd(cols, LEVEL_SYMBOLS.floor),
  );
}

/** Where the snakes are, whatever the size of the board round them. */
function outlineSnakes(rows: readonly string[]): string {
  return rows
    .map((row) => row.replace(NO_SNAKE_MARK, ' ').trimEnd())
    .join('\n')
    .trimEnd();
}

/** A coil that was drawn may have two readings as text, so it stands while its marks do. */
function hasSnakesOf(draft: Draft, grid: string[]): boolean {
  return outlineSnakes(grid) === outlineSnakes(formatRows(draft));
}

function readSnakes(grid: string[]): DrawnSnake[] {
  const heads = inReadingOrder(
    directions.flatMap((direction) =>
      findCellsWith(grid, HEAD_SYMBOLS[direction]).map((cell) => ({ ...cell, direction })),
    ),
  ).slice(0, MAX_COUNTS.snakes);
  if (!heads.length) return [];
  try {
    const text = grid.map((row) => row.replace(NO_SNAKE_MARK, LEVEL_SYMBOLS.floor)).join('\n');
    return parseLevel(text).snakes as DrawnSnake[];
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
    return heads.map(({ direction, ...head }) => ({ cells: [head], direction }));
  }
}

/**
 * The draft with this text. As much is read as can be, so that a text with a mistake is still shown.
 * What text can't say, such as the way that an arrow points, stays as it was.
 */
export function applyText(draft: Draft, text: string): Draft {
  const lines = splitLines(text);
  const grid = toGrid(lines);

  const oldPieces = new Map(draft.pieces.map((piece) => [cellKey(piece), piece]));
  const pieces = PIECE_KINDS.flatMap(({ name: kind, glyph }) =>
    findCellsWith(grid, glyph).map((cell) => {
      const old = oldPieces.get(cellKey(cell));
      return old?.kind === kind ? old : { ...cell, kind };
    }),
  );
  const oldFoods = new Set(draft.foods.map(cellKey));
  const foods = [
    ...draft.foods.filter(({ x, y }) => grid[y]?.[x] === LEVEL_SYMBOLS.food),
    ...findCellsWith(grid, LEVEL_SYMBOLS.food).filter((cell) => !oldFoods.has(cellKey(cell))),
  ];
  return {
    ...draft,
    walls: grid.map((row) => row.replace(/[^#]/g, LEVEL_SYMBOLS.floor)),
    foods: foods.slice(0, MAX_COUNTS.foods),
    pieces: inReadingOrder(pieces).slice(0, MAX_COUNTS.pieces),
    snakes: hasSnakesOf(draft, grid) ? draft.snakes : readSnakes(grid),
    text: lines.join('\n'),
    comments: lines.filter(isComment).map((line) => line.trim()),
  };
}

export interface TextError {
  error: SnakeError;
  /** Where it is on the board, if it is on it. */
  cell?: Cell;
}

function locate(lines: string[], { position }: SnakeError): Cell | undefined {
  const line = position && lines[position.line - 1];
  if (!line || !isRow(line)) return undefined;
  const y = lines.slice(0, position.line - 1).filter(isRow).length;
  return { x: position.column - 1 - line.search(/\S/), y };
}

/** What keeps the text that was typed from being read in full. */
export function findTextError(draft: Draft): TextError | undefined {
  if (draft.text === undefined) return undefined;
  const lines = splitLines(draft.text);
  const bare = draft.text.replace(GLYPH, LEVEL_SYMBOLS.floor);
  try {
    parseLevel(
      hasSnakesOf(draft, toGrid(lines)) ? bare.replace(SNAKE_MARK, LEVEL_SYMBOLS.floor) : bare,
    );
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
    // That is a fault of the board, which is marked there.
    if (error.reason === 'no-room') return undefined;
    const cell = locate(lines, error);
    return { error, cell: cell && isInside(sizeOf(draft), cell) ? cell : undefined };
  }
}
