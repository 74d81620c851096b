import { bodyOf } from '../board/body';
import type { Direction } from '../board/direction';
import { toCell, type Cell } from '../board/geometry';
import { integer } from '../options/checks';
import { describeFood } from '../rules/food';
import type { Cause, Food, GameEvent, GameState, Snake } from './game-state';

/** One snake, as `selectSnake` gives it. */
export interface SnakeInfo {
  /** Head first. Empty once a snake has died among several, since it leaves the board. */
  cells: Cell[];
  direction: Direction;
  score: number;
  /** Foods eaten, not counting poison or bonuses. */
  eaten: number;
  alive: boolean;
  cause: Cause | null;
}

function snakeOf({ snakes }: GameState, player: number): Snake {
  return snakes[integer(0, snakes.length - 1)(player, 'player', 'invalid-player')]!;
}

/**
 * Everything about one snake. It walks the body, so prefer the one-value selectors on every tick.
 *
 * @example
 * const { cells, alive } = selectSnake(state);
 */
export function selectSnake(state: GameState, player = 0): SnakeInfo {
  const snake = snakeOf(state, player);
  const { direction, score, eaten, cause } = snake;
  const cells = bodyOf(state, snake).map((spot) => toCell(state.options, spot));
  return { cells, direction, score, eaten, alive: !cause, cause };
}

/**
 * Where a snake's head is, or last was.
 *
 * @example
 * const { x, y } = selectHead(state);
 */
export function selectHead(state: GameState, player = 0): Cell {
  return toCell(state.options, snakeOf(state, player).head);
}

/**
 * How many cells a snake covers.
 *
 * @example
 * selectLength(createGame()); // 3
 */
export function selectLength(state: GameState, player = 0): number {
  return snakeOf(state, player).length;
}

/**
 * A snake's points.
 *
 * @example
 * const lead = selectScore(state, 0) - selectScore(state, 1);
 */
export function selectScore(state: GameState, player = 0): number {
  return snakeOf(state, player).score;
}

/**
 * The turns that wait for a tick, next first. A bot is asked only when there are none.
 *
 * @example
 * if (!selectTurns(state).length) state = reduce(state, { type: 'turn', direction: bot(state) });
 */
export function selectTurns(state: GameState, player = 0): Direction[] {
  return [...snakeOf(state, player).turns];
}

/**
 * All the food on the board, oldest first.
 *
 * @example
 * const apples = selectFood(state).filter((food) => food.kind === 'apple');
 */
export function selectFood(state: GameState): Food[] {
  return state.food.map((food) => describeFood(state, food));
}

/**
 * Every wall cell. It is the same array until a wall is added, so don't change it.
 *
 * @example
 * const openCells = state.options.cols * state.options.rows - selectWalls(state).length;
 */
export function selectWalls(state: GameState): Cell[] {
  return state.walls;
}

/**
 * The time until the next tick, in milliseconds.
 *
 * @example
 * setTimeout(() => dispatch({ type: 'tick' }), selectTickMs(state));
 */
export function selectTickMs(state: GameState): number {
  const { tickMs, factor, minTickMs } = state.options.speed;
  const eaten = Math.max(...state.snakes.map((snake) => snake.eaten));
  return Math.max(tickMs * factor ** eaten, Math.min(tickMs, minTickMs));
}

/**
 * What the last tick caused. Other actions leave it as it is.
 *
 * @example
 * if (selectEvents(state).some((event) => event.type === 'eat')) crunch();
 */
export function selectEvents(state: GameState): GameEvent[] {
  return state.events;
}

/**
 * The winning player, or `null` during play, after a draw, or after a lone snake's death.
 *
 * @example
 * const isDraw = state.status === 'over' && selectWinner(state) === null;
 */
export function selectWinner(state: GameState): number | null {
  return state.winner;
}
