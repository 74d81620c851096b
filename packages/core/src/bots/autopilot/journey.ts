/*
 * A route is worked out once and followed to its end, which is what makes sure of the meal. But a
 * bot may be handed any state: a restart, a rewind, a copy from a worker. So before each step the
 * state is compared with the one expected, by value wherever it isn't the very same object.
 */
import type { Spot } from '../../board/geometry';
import { BODY, contentOf } from '../../board/grid';
import type { GameState } from '../../state/game-state';

export interface Journey {
  /** The game when the route was planned. */
  start: GameState;
  /** The body at that time from tail to head, and then the route. */
  trail: Spot[];
}

function isSameList<T>(a: T[], b: T[], isSame: (a: T, b: T) => boolean): boolean {
  return a === b || (a.length === b.length && a.every((item, i) => isSame(item, b[i]!)));
}

/** Whether the same lanes serve both games. */
export function isSameBoard(a: GameState, b: GameState): boolean {
  return (
    a.options.cols === b.options.cols &&
    a.options.rows === b.options.rows &&
    a.options.wrap === b.options.wrap &&
    isSameList(a.walls, b.walls, (one, other) => one.x === other.x && one.y === other.y)
  );
}

/** The journey's step for this tick, unless it is over or the game has gone another way. */
export function nextStep({ start, trail }: Journey, game: GameState): Spot | undefined {
  const { length, growth } = start.snakes[0]!;
  const snake = game.snakes[0]!;
  const moves = game.tick - start.tick;
  const grown = Math.min(growth, moves);
  const step = trail[length + moves];
  const isOnCourse =
    snake.head === trail[length + moves - 1] &&
    snake.tail === trail[moves - grown] &&
    snake.length === length + grown &&
    snake.growth === growth - grown &&
    isSameList(game.food, start.food, (a, b) => a.spot === b.spot && a.kind === b.kind);
  if (!isOnCourse || step === undefined) return;
  return contentOf(game, step) < BODY || step === snake.tail ? step : undefined;
}
