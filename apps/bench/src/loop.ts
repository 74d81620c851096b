import type { Cell, Direction } from '@snake/core';

/** A loop through every cell of a board with even sides: along the rows, and up the first column. */
export function wayOn({ x, y }: Cell, side: number): Direction {
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === side - 1 ? 'down' : 'right';
  return x > 1 || y === side - 1 ? 'left' : 'down';
}

export function step({ x, y }: Cell, way: Direction): Cell {
  return {
    x: x + Number(way === 'right') - Number(way === 'left'),
    y: y + Number(way === 'down') - Number(way === 'up'),
  };
}

/** A snake that lies along the loop, head first. */
export function cellsOnLoop(length: number, side: number): Cell[] {
  const cells = [{ x: 0, y: 0 }];
  while (cells.length < length) cells.push(step(cells.at(-1)!, wayOn(cells.at(-1)!, side)));
  return cells.reverse();
}
