/*
 * A route is planned once and followed to its end, which guarantees the meal. But a bot can be
 * given any state, such as a restart, a rewind or a copy from a worker. So before each step, the
 * state is compared by value with the expected one.
 */
import { sameCell } from '../../board/cell';
import { toCell, toIndex, type CellIndex } from '../../board/cell-index';
import type { GameState } from '../../state/game-state';
import { occupantsOf } from '../../state/grid';

export interface PlannedRoute {
  /** The game when the route was planned. */
  start: GameState;
  /** The body at that time from tail to head, and then the route. */
  trail: CellIndex[];
}

function isSameList<T>(a: T[], b: T[], isSame: (a: T, b: T) => boolean): boolean {
  return a === b || (a.length === b.length && a.every((item, i) => isSame(item, b[i]!)));
}

/** True if both games have the same lanes. */
export function isSameBoard(a: GameState, b: GameState): boolean {
  return (
    a.options.cols === b.options.cols &&
    a.options.rows === b.options.rows &&
    a.options.wrap === b.options.wrap &&
    isSameList(a.walls, b.walls, sameCell)
  );
}

/**
 * The planned step for this tick, or `undefined` if the route has ended or the game has diverged.
 */
export function nextPlannedStep(
  { start, trail }: PlannedRoute,
  game: GameState,
): CellIndex | undefined {
  const { length, growth } = start.snakes[0]!;
  const snake = game.snakes[0]!;
  const moves = game.tick - start.tick;
  const grown = Math.min(growth, moves);
  const step = trail[length + moves];
  const tail = toIndex(game.options, snake.tail);
  const isOnCourse =
    toIndex(game.options, snake.head) === trail[length + moves - 1] &&
    tail === trail[moves - grown] &&
    snake.length === length + grown &&
    snake.growth === growth - grown &&
    isSameList(
      game.foods,
      start.foods,
      ({ food: a }, { food: b }) => sameCell(a, b) && a.kind === b.kind,
    );
  if (!isOnCourse || step === undefined) return;
  const isBody = occupantsOf(game, toCell(game.options, step)).some(
    ({ type }) => type === 'segment',
  );
  return !isBody || step === tail ? step : undefined;
}
