import { directions, neighbour, parseLevel, SnakeError, type Cell } from '@snake/core';
import { HEAD_SYMBOLS, LEVEL_SYMBOLS } from '../../rules/level-symbols';
import {
  cellKey,
  directionBetween,
  findCellsWith,
  inReadingOrder,
  sizeOf,
  type DrawnSnake,
} from '../draft/draft';
import { MAX_COUNTS } from '../draft/limits';
import type { CellTracker } from './track-cells';

const SNAKE_SYMBOL = /[o^>v<]/;

function headOf({ cells }: DrawnSnake): Cell {
  return cells[0]!;
}

/** The known snakes plus those that the grid's other symbols spell, or `undefined` on an error. */
function parseSnakes(grid: string[], known: DrawnSnake[] = []): DrawnSnake[] | undefined {
  const rest = grid.map((row) => row.replace(/[^o^>v<]/g, LEVEL_SYMBOLS.floor).split(''));
  for (const { x, y } of known.flatMap(({ cells }) => cells)) rest[y]![x] = LEVEL_SYMBOLS.floor;
  const text = rest.map((row) => row.join('')).join('\n');
  try {
    const parsed = SNAKE_SYMBOL.test(text) ? (parseLevel(text).snakes as DrawnSnake[]) : [];
    const all = [...known, ...parsed];
    return all.length > MAX_COUNTS.snakes ? undefined : all;
  } catch (error) {
    if (!(error instanceof SnakeError)) throw error;
  }
}

/** The old snakes that are still there in one piece, at their new positions. */
function findIntactSnakes(snakes: readonly DrawnSnake[], track: CellTracker): DrawnSnake[] {
  return snakes.flatMap((snake) => {
    const cells = snake.cells.flatMap((cell) => track(cell) ?? []);
    const isIntact =
      cells.length === snake.cells.length &&
      cells.slice(1).every((cell, index) => directionBetween(cells[index]!, cell));
    return isIntact ? { cells, direction: snake.direction } : [];
  });
}

/** Extends each snake's tail for as long as exactly one unused body cell is next to it. */
function extendTails(grid: string[], snakes: DrawnSnake[]): DrawnSnake[] {
  const shape = { ...sizeOf({ walls: grid }), wrap: false };
  const used = new Set(snakes.flatMap(({ cells }) => cells).map(cellKey));
  return snakes.map((snake) => {
    const cells = [...snake.cells];
    for (;;) {
      const [next, another] = directions
        .filter((direction) => cells.length > 1 || direction !== snake.direction)
        .flatMap((direction) => neighbour(shape, cells.at(-1)!, direction) ?? [])
        .filter((cell) => grid[cell.y]![cell.x] === LEVEL_SYMBOLS.body && !used.has(cellKey(cell)));
      if (!next || another) return { ...snake, cells };
      used.add(cellKey(next));
      cells.push(next);
    }
  });
}

function findBareHeads(grid: string[]): DrawnSnake[] {
  return directions.flatMap((direction) =>
    findCellsWith(grid, HEAD_SYMBOLS[direction]).map((cell) => ({ cells: [cell], direction })),
  );
}

/**
 * The snakes in a grid, in the reading order of their heads. Snakes that touch themselves or each
 * other can be read in several ways, so the old snakes decide where they can. If the bodies can't
 * be read, only the heads are returned.
 */
export function readSnakes(
  grid: string[],
  oldSnakes: readonly DrawnSnake[],
  track: CellTracker | undefined,
): DrawnSnake[] {
  const intact = track ? findIntactSnakes(oldSnakes, track) : [];
  const snakes =
    parseSnakes(grid, intact) ??
    (intact.length ? (parseSnakes(grid) ?? parseSnakes(grid, extendTails(grid, intact))) : null) ??
    findBareHeads(grid);
  return inReadingOrder(snakes.map((snake) => ({ ...headOf(snake), snake })))
    .slice(0, MAX_COUNTS.snakes)
    .map(({ snake }) => snake);
}
