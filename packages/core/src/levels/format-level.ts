import type { Cell } from '../board/cell';
import { segmentIndex } from '../state/body';
import type { GameState } from '../state/game-state';
import { occupantsOf } from '../state/grid';
import { HEADS, MARKS } from './notation';

/** When a cell has several occupants, a head is shown first, then a body, then anything else. */
function markAt(state: GameState, cell: Cell): string {
  const occupants = occupantsOf(state, cell);
  const segments = occupants.filter((occupant) => occupant.type === 'segment');
  const head = segments.find(
    (segment) => segmentIndex(state.snakes[segment.player]!, segment) === 0,
  );
  if (head) return HEADS[state.snakes[head.player]!.direction];
  if (segments.length) return MARKS.body;
  if (occupants.some(({ type }) => type === 'wall')) return MARKS.wall;
  return occupants.some(({ type }) => type === 'food') ? MARKS.food : MARKS.floor;
}

/**
 * Draws a game in the notation that `parseLevel` reads. Every kind of food is a `$`, and pieces
 * are left out.
 *
 * @example
 * formatLevel(createGame({ cols: 6, rows: 2, food: { count: 0 } })); // '......\noo>...'
 */
export function formatLevel(state: GameState): string {
  return state.grid.map((row, y) => row.map((_, x) => markAt(state, { x, y })).join('')).join('\n');
}
