import { DIRECTIONS } from '../board/direction';
import { toCell, toSpot, type Cell, type Spot } from '../board/geometry';
import { refuse } from '../options/checks';
import type { GameOptions, SnakeOptions } from '../options/options';
import { MAX_FOODS, MAX_SNAKES } from '../options/resolve-options';
import { createGame } from '../setup/create-game';
import { SnakeError } from '../snake-error';
import { selectSnake, type SnakeInfo } from '../state/selectors';
import { HEADS, MARKS } from './notation';
import { readDrawing, type Drawing } from './read-drawing';
import { traceBodies, type Head } from './trace-bodies';

const MAX_TEXT = 1_000_000;

function spotsOf({ marks }: Drawing, mark: string): Spot[] {
  const spots: Spot[] = [];
  for (let spot = -1; (spot = marks.indexOf(mark, spot + 1)) >= 0;) spots.push(spot);
  return spots;
}

function readSnakes(drawing: Drawing): SnakeOptions[] {
  const heads = DIRECTIONS.flatMap((direction) =>
    spotsOf(drawing, HEADS[direction]).map((spot): Head => ({ spot, direction })),
  ).sort((a, b) => a.spot - b.spot);
  const extra = heads[MAX_SNAKES];
  if (extra) drawing.refuseAt(extra.spot, `a level has at most ${MAX_SNAKES} snakes`);

  return traceBodies(drawing, heads).map((spots, player) => ({
    cells: spots.map((spot) => toCell(drawing, spot)),
    direction: heads[player]!.direction,
  }));
}

/** The usual start, unless it would lie on a food that the level's author drew. */
function placeSnake(drawing: Drawing, walls: Cell[], foods: Cell[]): GameOptions['snakes'] {
  const placeAmong = (walls: Cell[]): SnakeInfo => {
    try {
      return selectSnake(createGame({ cols: drawing.cols, rows: drawing.rows, walls }));
    } catch (error) {
      if (!(error instanceof SnakeError)) throw error;
      return drawing.refuseAt(0, 'there is no room for a snake. Draw one, or clear two cells');
    }
  };
  const isOnFood = (cell: Cell): boolean => drawing.marks[toSpot(drawing, cell)] === MARKS.food;
  if (!placeAmong(walls).cells.some(isOnFood)) return 1;
  const { cells, direction } = placeAmong([...walls, ...foods]);
  return [{ cells, direction, length: 3 }];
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
export function parseLevel(text: string): GameOptions {
  if (typeof text !== 'string') refuse('a level', 'a string', text, 'invalid-level');
  if (text.length > MAX_TEXT) {
    refuse("a level's length in characters", `at most ${MAX_TEXT}`, text.length, 'too-large');
  }

  const drawing = readDrawing(text);
  const cellsOf = (mark: string): Cell[] =>
    spotsOf(drawing, mark).map((spot) => toCell(drawing, spot));
  const walls = cellsOf(MARKS.wall);
  const foods = cellsOf(MARKS.food);
  const extra = foods[MAX_FOODS];
  if (extra) drawing.refuseAt(toSpot(drawing, extra), `a level has at most ${MAX_FOODS} foods`);
  const snakes = readSnakes(drawing);

  return {
    cols: drawing.cols,
    rows: drawing.rows,
    walls,
    snakes: snakes.length ? snakes : placeSnake(drawing, walls, foods),
    ...(foods.length > 0 && { food: { count: foods.length, at: foods } }),
  };
}
