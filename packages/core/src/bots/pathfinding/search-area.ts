import type { Cell, BoardShape, BoardSize } from '../../board/cell';
import { OFF_BOARD, toCell, toIndex, type CellIndex } from '../../board/cell-index';

/** The rectangle of the board that a bot searches. Cell indices count from its top left corner. */
export interface SearchArea extends BoardSize {
  board: BoardShape;
  origin: Cell;
  /** Four entries per cell: its neighbours clockwise from up, or the cell itself at an edge. */
  neighbours: Int32Array;
}

/** Neighbour tables for each board, keyed by the number of cells in the search area. */
const neighbourCache = new WeakMap<BoardShape, Map<number, Int32Array>>();

function buildNeighbours(board: BoardShape, { cols, rows }: BoardSize): Int32Array {
  const step = (from: number, by: number, size: number, whole: number): number =>
    board.wrap && size === whole
      ? (from + by + size) % size
      : Math.min(Math.max(from + by, 0), size - 1);
  const neighbours = new Int32Array(cols * rows * 4);
  for (let y = 0, side = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      neighbours[side++] = step(y, -1, rows, board.rows) * cols + x;
      neighbours[side++] = y * cols + step(x, 1, cols, board.cols);
      neighbours[side++] = step(y, 1, rows, board.rows) * cols + x;
      neighbours[side++] = y * cols + step(x, -1, cols, board.cols);
    }
  }
  return neighbours;
}

function cachedNeighbours(board: BoardShape, size: BoardSize): Int32Array {
  const known = neighbourCache.get(board) ?? new Map<number, Int32Array>();
  const cellCount = size.cols * size.rows;
  if (!known.has(cellCount))
    neighbourCache.set(board, known.set(cellCount, buildNeighbours(board, size)));
  return known.get(cellCount)!;
}

/** A square of at most `span` cells a side, with `centre` as near its middle as the edges allow. */
export function searchAreaAround(board: BoardShape, centre: Cell, span: number): SearchArea {
  const start = (middle: number, whole: number): number => {
    if (whole <= span) return 0;
    const first = middle - Math.floor(span / 2);
    return board.wrap ? (first + whole) % whole : Math.min(Math.max(first, 0), whole - span);
  };
  const size = { cols: Math.min(board.cols, span), rows: Math.min(board.rows, span) };
  const origin = { x: start(centre.x, board.cols), y: start(centre.y, board.rows) };
  return { ...size, board, origin, neighbours: cachedNeighbours(board, size) };
}

/** Converts a board cell to an index in the area, or `NOWHERE` if it is outside. */
export function toAreaIndex(area: SearchArea, cell: Cell | undefined): CellIndex {
  if (!cell) return OFF_BOARD;
  const { board, origin } = area;
  const x = (cell.x - origin.x + board.cols) % board.cols;
  const y = (cell.y - origin.y + board.rows) % board.rows;
  return x < area.cols && y < area.rows ? toIndex(area, { x, y }) : OFF_BOARD;
}

/** Converts an index in the area to a board cell. */
export function toBoardCell(area: SearchArea, index: CellIndex): Cell {
  const { board, origin } = area;
  const { x, y } = toCell(area, index);
  return { x: (origin.x + x) % board.cols, y: (origin.y + y) % board.rows };
}

/** The cells that can be entered from `cell`. */
export function neighboursOf(neighbours: Int32Array, cell: CellIndex): CellIndex[] {
  if (cell === OFF_BOARD) return [];
  const first = cell * 4;
  return [
    neighbours[first]!,
    neighbours[first + 1]!,
    neighbours[first + 2]!,
    neighbours[first + 3]!,
  ].filter((side) => side !== cell);
}

/**
 * The index in `directions` of the move from one cell to another, or -1 if there is no such move.
 */
export function directionIndexTo(neighbours: Int32Array, from: CellIndex, to: CellIndex): number {
  for (let side = 0; side < 4; side++) if (neighbours[from * 4 + side] === to) return side;
  return -1;
}

/** The cells on the area's border where the board continues outside the area. */
export function openBorderCells(area: SearchArea): CellIndex[] {
  const { board, origin, cols, rows } = area;
  const openEnds = (start: number, size: number, whole: number): number[] => {
    if (size === whole) return [];
    return [0, size - 1].filter((end) => board.wrap || ![0, whole - 1].includes(start + end));
  };
  const border: CellIndex[] = [];
  for (const x of openEnds(origin.x, cols, board.cols)) {
    for (let y = 0; y < rows; y++) border.push(toIndex(area, { x, y }));
  }
  for (const y of openEnds(origin.y, rows, board.rows)) {
    for (let x = 0; x < cols; x++) border.push(toIndex(area, { x, y }));
  }
  return border;
}
