import { toCell } from '../board/geometry';
import { BODY, contentOf, FOOD, WALL } from '../board/grid';
import type { GameState } from '../state/game-state';
import { HEADS, MARKS } from './notation';

function markAt(state: GameState, spot: number): string {
  const content = contentOf(state, spot);
  const snake = state.snakes[content - BODY];
  if (snake) return spot === snake.head ? HEADS[snake.direction] : MARKS.body;
  return content === WALL ? MARKS.wall : content === FOOD ? MARKS.food : MARKS.floor;
}

/**
 * Draws a game in the notation that `parseLevel` reads. Every kind of food is a `$`.
 *
 * @example
 * formatLevel(createGame({ cols: 6, rows: 2, food: { count: 0 } })); // '......\noo>...'
 */
export function formatLevel(state: GameState): string {
  const { cols, rows } = state.options;
  const lines = Array<string>(rows).fill('');
  for (let spot = 0; spot < cols * rows; spot++) {
    lines[toCell(state.options, spot).y] += markAt(state, spot);
  }
  return lines.join('\n');
}
