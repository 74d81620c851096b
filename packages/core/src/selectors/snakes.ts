import { copyCell, type Cell } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Cause } from '../entities/causes';
import { integer } from '../errors/checks';
import { bodyOf, forEachSegment } from '../state/body';
import type { GameState, Snake } from '../state/game-state';

/** One player's score and status, as `selectPlayer` gives it. */
export interface PlayerInfo {
  direction: Direction;
  score: number;
  /** Meals eaten. */
  eaten: number;
  alive: boolean;
  cause: Cause | null;
  /** The piece's kind or the twist's name, if one of those killed it. */
  by?: string;
  /** The cells that it covers, or covered when it died. */
  length: number;
  /** Where a twist uses layers: the one that its head is in. */
  layer?: number;
}

/** One snake, as `selectSnake` gives it. */
export interface SnakeInfo extends Omit<PlayerInfo, 'length'> {
  /** Head first. Empty once a snake has died among several, since it leaves the board. */
  cells: Cell[];
  /** Where a twist uses layers: each cell's. One with `null` is in every layer. */
  layers?: (number | null)[];
}

function snakeOf({ snakes }: GameState, player: number): Snake {
  return snakes[integer(0, snakes.length - 1)(player, 'player', 'invalid-player')]!;
}

/**
 * One player's score and status, in constant time.
 *
 * @example
 * const { alive, cause } = selectPlayer(state, 1);
 */
export function selectPlayer(state: GameState, player = 0): PlayerInfo {
  const { direction, score, eaten, length, death, layer } = snakeOf(state, player);
  const info = { direction, score, eaten, alive: !death, cause: null, length, ...death };
  return layer === null ? info : { ...info, layer };
}

/**
 * Everything about one snake. It walks the body, so prefer the one-value selectors on every tick.
 *
 * @example
 * const { cells, alive } = selectSnake(state);
 */
export function selectSnake(state: GameState, player = 0): SnakeInfo {
  const snake = snakeOf(state, player);
  const { length, ...standing } = selectPlayer(state, player);
  const info = { cells: bodyOf(state, snake), ...standing };
  if (snake.layer === null) return info;

  const layers: (number | null)[] = [];
  forEachSegment(state, snake, (_, segment) => layers.push(segment.layer));
  return { ...info, layers };
}

/**
 * Where a snake's head is, or last was.
 *
 * @example
 * const { x, y } = selectHead(state);
 */
export function selectHead(state: GameState, player = 0): Cell {
  return copyCell(snakeOf(state, player).head);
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
 * The queued turns, next first. A bot is asked only when there are none.
 *
 * @example
 * if (!selectTurns(state).length) state = reduce(state, { type: 'turn', direction: bot(state) });
 */
export function selectTurns(state: GameState, player = 0): Direction[] {
  return [...snakeOf(state, player).turns];
}

/**
 * How many lives a snake has, counting the one in use. It is 0 once the snake is out.
 *
 * @example
 * selectLives(createGame({ lives: 3 })); // 3
 */
export function selectLives(state: GameState, player = 0): number {
  return snakeOf(state, player).lives;
}

/**
 * The number of every player, dead or alive, from 0.
 *
 * @example
 * const scores = selectPlayers(state).map((player) => selectScore(state, player));
 */
export function selectPlayers(state: GameState): number[] {
  return state.snakes.map(({ player }) => player);
}
