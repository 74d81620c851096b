import type { Cell } from '@snake/core';
import type { BoardSize } from './draft';

/** The cells of a straight line. Consecutive cells share a side, so a diagonal wall has no gaps. */
export function lineCells(from: Cell, to: Cell): Cell[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [from];
  let [stepsAcross, stepsDown] = [0, 0];
  while (stepsAcross < across || stepsDown < down) {
    // Step along the axis whose next cell border the line crosses first.
    if ((stepsAcross + 0.5) / across < (stepsDown + 0.5) / down) stepsAcross++;
    else stepsDown++;
    cells.push({
      x: from.x + stepsAcross * Math.sign(to.x - from.x),
      y: from.y + stepsDown * Math.sign(to.y - from.y),
    });
  }
  return cells;
}

/** The outline of the rectangle with these opposite corners. */
export function rectangleCells(a: Cell, c: Cell): Cell[] {
  const [b, d] = [
    { x: c.x, y: a.y },
    { x: a.x, y: c.y },
  ];
  return [...lineCells(a, b), ...lineCells(b, c), ...lineCells(c, d), ...lineCells(d, a)];
}

export type MirrorAxis = 'across' | 'down';

export function mirrorCell<T extends Cell>(
  { cols, rows }: BoardSize,
  axis: MirrorAxis,
  cell: T,
): T {
  return axis === 'across' ? { ...cell, x: cols - 1 - cell.x } : { ...cell, y: rows - 1 - cell.y };
}

/** The cells with their mirror images. */
export function withMirrorImages(
  size: BoardSize,
  axes: readonly MirrorAxis[],
  cells: Cell[],
): Cell[] {
  return axes.reduce(
    (all, axis) => [...all, ...all.map((cell) => mirrorCell(size, axis, cell))],
    cells,
  );
}
