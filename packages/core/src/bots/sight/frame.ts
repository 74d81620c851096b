import type { Cell, BoardShape, BoardSize } from '../../board/cell';
import { OFF_BOARD, toCell, toIndex, type CellIndex } from '../../board/cell-index';

/** The part of a board that a bot looks at. Its cells are counted from its own top left. */
export interface Frame extends BoardSize {
  board: BoardShape;
  origin: Cell;
  /** Four entries for each cell: its neighbours clockwise from up, or the cell itself at an edge. */
  sides: Int32Array;
}

/** For each board, by the size of the frame. */
const knownSides = new WeakMap<BoardShape, Map<number, Int32Array>>();

function linkSides(board: BoardShape, { cols, rows }: BoardSize): Int32Array {
  const step = (from: number, by: number, size: number, whole: number): number =>
    board.wrap && size === whole
      ? (from + by + size) % size
      : Math.min(Math.max(from + by, 0), size - 1);
  const sides = new Int32Array(cols * rows * 4);
  for (let y = 0, side = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      sides[side++] = step(y, -1, rows, board.rows) * cols + x;
      sides[side++] = y * cols + step(x, 1, cols, board.cols);
      sides[side++] = step(y, 1, rows, board.rows) * cols + x;
      sides[side++] = y * cols + step(x, -1, cols, board.cols);
    }
  }
  return sides;
}

function sidesOf(board: BoardShape, size: BoardSize): Int32Array {
  const known = knownSides.get(board) ?? new Map<number, Int32Array>();
  const area = size.cols * size.rows;
  if (!known.has(area)) knownSides.set(board, known.set(area, linkSides(board, size)));
  return known.get(area)!;
}

/** A square of at most `span` cells a side, with `centre` as near its middle as the edges allow. */
export function frameAround(board: BoardShape, centre: Cell, span: number): Frame {
  const start = (middle: number, whole: number): number => {
    if (whole <= span) return 0;
    const first = middle - Math.floor(span / 2);
    return board.wrap ? (first + whole) % whole : Math.min(Math.max(first, 0), whole - span);
  };
  const size = { cols: Math.min(board.cols, span), rows: Math.min(board.rows, span) };
  const origin = { x: start(centre.x, board.cols), y: start(centre.y, board.rows) };
  return { ...size, board, origin, sides: sidesOf(board, size) };
}

/** A cell of the board, in the frame. One that is out of sight is `NOWHERE`. */
export function indexIn(frame: Frame, cell: Cell | undefined): CellIndex {
  if (!cell) return OFF_BOARD;
  const { board, origin } = frame;
  const x = (cell.x - origin.x + board.cols) % board.cols;
  const y = (cell.y - origin.y + board.rows) % board.rows;
  return x < frame.cols && y < frame.rows ? toIndex(frame, { x, y }) : OFF_BOARD;
}

/** A cell of the frame, on the board. */
export function cellIn(frame: Frame, index: CellIndex): Cell {
  const { board, origin } = frame;
  const { x, y } = toCell(frame, index);
  return { x: (origin.x + x) % board.cols, y: (origin.y + y) % board.rows };
}

/** The cells beside one, without what is past an edge. */
export function around(sides: Int32Array, cell: CellIndex): CellIndex[] {
  if (cell === OFF_BOARD) return [];
  const first = cell * 4;
  return [sides[first]!, sides[first + 1]!, sides[first + 2]!, sides[first + 3]!].filter(
    (side) => side !== cell,
  );
}

/** Which of a cell's sides leads to another cell, or -1. */
export function sideTo(sides: Int32Array, from: CellIndex, to: CellIndex): number {
  for (let side = 0; side < 4; side++) if (sides[from * 4 + side] === to) return side;
  return -1;
}

/** The cells beyond which the board goes on, out of sight. */
export function rimOf(frame: Frame): CellIndex[] {
  const { board, origin, cols, rows } = frame;
  const openEnds = (start: number, size: number, whole: number): number[] => {
    if (size === whole) return [];
    return [0, size - 1].filter((end) => board.wrap || ![0, whole - 1].includes(start + end));
  };
  const rim: CellIndex[] = [];
  for (const x of openEnds(origin.x, cols, board.cols)) {
    for (let y = 0; y < rows; y++) rim.push(toIndex(frame, { x, y }));
  }
  for (const y of openEnds(origin.y, rows, board.rows)) {
    for (let x = 0; x < cols; x++) rim.push(toIndex(frame, { x, y }));
  }
  return rim;
}
