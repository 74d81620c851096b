import { directions } from '../board/direction';
import type { Cell } from '../board/cell';
import { toCell, toIndex, type CellIndex } from '../board/cell-index';
import { checkLimit, throwInvalid } from '../errors/checks';
import type { SnakeOptions } from '../options/options';
import { MAX_FOODS, MAX_SNAKES } from '../options/limits';
import { DEFAULT_LENGTH } from '../options/resolve-options';
import { createGame } from '../mini/mini-engine';
import { SnakeError } from '../errors/snake-error';
import { selectSnake, type SnakeInfo } from '../selectors/snakes';
import { HEADS, MARKS } from './notation';
import { parseGrid, type LevelGrid } from './parse-grid';
import { traceBodies, type Head } from './trace-bodies';

const MAX_TEXT = 1_000_000;

/** The game options that a level's text sets. */
export interface Level {
  cols: number;
  rows: number;
  walls: Cell[];
  /** In the reading order of their heads. With none drawn, there is one for the game to place. */
  snakes: [SnakeOptions, ...SnakeOptions[]];
  /** Missing if no food is drawn. */
  food?: { count: number; at: Cell[] };
}

function indicesOf({ marks }: LevelGrid, mark: string): CellIndex[] {
  const indices: CellIndex[] = [];
  for (let index = marks.indexOf(mark); index >= 0; index = marks.indexOf(mark, index + 1)) {
    indices.push(index);
  }
  return indices;
}

function readSnakes(grid: LevelGrid): SnakeOptions[] {
  const heads = directions
    .flatMap((direction) =>
      indicesOf(grid, HEADS[direction]).map((index): Head => ({ index, direction })),
    )
    .sort((a, b) => a.index - b.index);
  const extra = heads[MAX_SNAKES];
  if (extra) grid.throwAt(extra.index, 'too-many-snakes', { max: MAX_SNAKES });

  return traceBodies(grid, heads).map((indices, player) => ({
    cells: indices.map((index) => toCell(grid, index)),
    direction: heads[player]!.direction,
  }));
}

/**
 * The snake of a level that has none drawn. It has the default start, unless that would cover a
 * drawn food.
 */
function placeSnake(grid: LevelGrid, walls: Cell[], foods: Cell[]): SnakeOptions {
  const placeAmong = (walls: Cell[]): SnakeInfo => {
    try {
      return selectSnake(createGame({ cols: grid.cols, rows: grid.rows, walls }));
    } catch (error) {
      if (!(error instanceof SnakeError)) throw error;
      return grid.throwAt(0, 'no-room');
    }
  };
  const isOnFood = (cell: Cell): boolean => grid.marks[toIndex(grid, cell)] === MARKS.food;
  if (!placeAmong(walls).cells.some(isOnFood)) return {};
  const { cells, direction } = placeAmong([...walls, ...foods]);
  return { cells, direction, length: DEFAULT_LENGTH };
}

/**
 * The options for a level drawn as text: `#` is a wall, `.` floor, `$` food, `^ > v <` a head and
 * `o` its body. A mistake throws a `SnakeError` with its `position` in the text.
 *
 * @example
 * const level = parseLevel(`
 *   #######
 *   #oo>.$#
 *   #######
 * `);
 * const game = createGame({ ...level, goal: 1 });
 */
export function parseLevel(text: string): Level {
  if (typeof text !== 'string') throwInvalid('a level', 'a string', text, 'invalid-level');
  checkLimit("a level's length in characters", text.length, MAX_TEXT);

  const grid = parseGrid(text);
  const cellsOf = (mark: string): Cell[] =>
    indicesOf(grid, mark).map((index) => toCell(grid, index));
  const walls = cellsOf(MARKS.wall);
  const foods = cellsOf(MARKS.food);
  const extra = foods[MAX_FOODS];
  if (extra) grid.throwAt(toIndex(grid, extra), 'too-many-foods', { max: MAX_FOODS });
  const [first = placeSnake(grid, walls, foods), ...others] = readSnakes(grid);

  return {
    cols: grid.cols,
    rows: grid.rows,
    walls,
    snakes: [first, ...others],
    ...(foods.length > 0 && { food: { count: foods.length, at: foods } }),
  };
}
