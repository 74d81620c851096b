import type { Cell } from '@snake/core';
import type { Size } from './draft';

/** From one cell to another, each beside the last, so that a slanting wall has no gaps at its corners. */
export function line(from: Cell, to: Cell): Cell[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [from];
  let [stepsAcross, stepsDown] = [0, 0];
  while (stepsAcross < across || stepsDown < down) {
    // The line leaves this cell by whichever side it comes to first.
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
export function rectangle(a: Cell, c: Cell): Cell[] {
  const [b, d] = [
    { x: c.x, y: a.y },
    { x: a.x, y: c.y },
  ];
  return [...line(a, b), ...line(b, c), ...line(c, d), ...line(d, a)];
}

export type Axis = 'across' | 'down';

export function reflect<T extends Cell>({ cols, rows }: Size, axis: Axis, cell: T): T {
  return axis === 'across' ? { ...cell, x: cols - 1 - cell.x } : { ...cell, y: rows - 1 - cell.y };
}

/** The cells with their mirror images. */
export function mirrored(size: Size, axes: readonly Axis[], cells: Cell[]): Cell[] {
  return axes.reduce(
    (all, axis) => [...all, ...all.map((cell) => reflect(size, axis, cell))],
    cells,
  );
}
