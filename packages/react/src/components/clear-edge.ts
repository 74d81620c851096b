import { selectFood, selectHead, type Cell } from '@snake/core';
import type { Snapshot } from '../store/game-store';

/** The edge of the field at which a screen hides least. */
export function clearEdge({ state, overview }: Snapshot): 'top' | 'bottom' {
  const depth = ({ y }: Cell): number => (y + 0.5) / state.options.rows - 0.5;
  const head = selectHead(state, overview.people[0] ?? overview.winner ?? 0);
  // A head near the middle is clear of both edges, so at the start the food gets to choose.
  const food = state.status === 'ready' && Math.abs(depth(head)) < 0.1 && selectFood(state)[0];
  return depth(food || head) > 0 ? 'top' : 'bottom';
}
