import { BODY, contentOf, WALL } from '../board/grid';
import type { Direction } from '../board/direction';
import type { Cause, GameState, Snake } from '../state/game-state';
import { isOutOfOrder } from './food';
import { planMove, type Move } from './move';
import { facesNeck } from './steer';

/** Where heads meet, only a strictly longest snake survives. Heads that swap places both die. */
function losesTo({ snake, to }: Move, other: Move): boolean {
  return other.to === to
    ? other.snake.length >= snake.length
    : other.to === snake.head && other.snake.head === to;
}

function causeOfDeath(game: GameState, move: Move, moves: Move[]): Cause | null {
  const { snake, to } = move;
  const content = contentOf(game, to);
  if (content === WALL) return 'wall';

  const movers = moves.filter(({ waits }) => !waits);
  const isBeingLeft = movers.some((other) => other.snake.tail === to && !other.growth);
  if (content >= BODY && !isBeingLeft) return content === BODY + snake.player ? 'self' : 'snake';

  if (movers.some((other) => other !== move && losesTo(move, other))) return 'snake';

  return isOutOfOrder(game, move.food) ? 'order' : null;
}

/** Marks the moves that kill. No verdict looks at another, so the snakes' order can't matter. */
export function collide(game: GameState, moves: Move[]): void {
  for (const move of moves) {
    if (!move.waits) move.cause = causeOfDeath(game, move, moves) ?? move.cause;
  }
}

/** Whether a snake could go this way if everything else stood still. */
export function isWayOpen(game: GameState, snake: Snake, direction: Direction): boolean {
  const move = planMove(game, snake, direction);
  move.waits = false;
  return !facesNeck(snake, direction) && !causeOfDeath(game, move, [move]);
}
