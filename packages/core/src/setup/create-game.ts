import { toSpot } from '../board/geometry';
import { buildWall, FREE, read } from '../board/grid';
import type { GameOptions } from '../options/options';
import { resolveOptions } from '../options/resolve-options';
import { placeFood } from '../rules/food';
import type { GameState } from '../state/game-state';
import { twistsOf } from '../twists/twists';
import { addSnakes } from './add-snakes';
import { buildMaze } from './build-maze';

/**
 * A new game, ready to start. Bad options throw a `SnakeError`.
 *
 * @example
 * const game = createGame({ preset: 'arcade', seed: 7 });
 */
export function createGame(given: GameOptions = {}): GameState {
  const options = resolveOptions(given);
  const { cols, rows, walls, maze, food } = options;
  const game: GameState = {
    status: 'ready',
    tick: 0,
    options,
    grid: Array.from({ length: rows }, () => Array.from({ length: cols }, () => FREE)),
    sharedGrid: null,
    freeCells: cols * rows,
    walls: [],
    snakes: [],
    food: [],
    foodOwed: food.count,
    served: 0,
    listedUsed: 0,
    meals: 0,
    events: [],
    winner: null,
  };

  if (maze) buildMaze(game, maze);
  for (const wall of walls) {
    const spot = toSpot(options, wall);
    if (read(game, spot) === FREE) buildWall(game, spot);
  }
  addSnakes(game);
  placeFood(game, twistsOf(game));
  return game;
}
