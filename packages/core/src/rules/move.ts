import { addHead, cutTail } from '../board/body';
import { opposite } from '../board/direction';
import { neighbour, type Spot } from '../board/geometry';
import { read, WALL } from '../board/grid';
import type { Cause, GameState, PlacedFood, Snake } from '../state/game-state';
import { foodAt, isMeal } from './food';

/** What one snake is about to do. Every move is judged before any is made. */
export interface Move {
  snake: Snake;
  to: Spot;
  food: PlacedFood | undefined;
  /** The growth that it is owed, this move's meal included. */
  growth: number;
  waits: boolean;
  cause: Cause | null;
}

export function planMove(game: GameState, snake: Snake, direction = snake.direction): Move {
  const { options } = game;
  const to = neighbour(options, snake.head, direction);
  const food = foodAt(game, to);
  return {
    snake,
    to,
    food,
    growth: snake.growth + (isMeal(food) ? options.food.growth : 0),
    waits: options.atWall === 'stop' && read(game, to) === WALL,
    cause: null,
  };
}

export function goesAhead(move: Move): boolean {
  return !move.waits && !move.cause;
}

export function makeMoves(draft: GameState, moves: Move[]): void {
  // Tails and the dead leave first, since a head may enter the cell of another snake's tail.
  for (const { snake, cause, waits, growth } of moves) {
    if (cause) {
      snake.cause = cause;
      snake.turns = [];
      draft.events.push({ type: 'die', player: snake.player, cause });
      if (draft.snakes.length > 1) cutTail(draft, snake, snake.length);
    } else if (!waits) {
      if (growth) snake.growth = growth - 1;
      else cutTail(draft, snake, 1);
    }
  }
  for (const { snake, to } of moves.filter(goesAhead)) {
    addHead(draft, snake, to);
    snake.back = opposite(snake.direction);
  }
}
