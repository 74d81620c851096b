import { selectFood, selectHead, type Cell } from '@snake/core';
import type { StoreState } from '../store/game-store';

function watchedHead({ state, ui }: StoreState): Cell {
  return selectHead(state, ui.humans[0] ?? ui.winner ?? 0);
}

/** The edge of the field at which a screen hides least. */
export function chooseCardEdge(storeState: StoreState): 'top' | 'bottom' {
  const { state } = storeState;
  const depth = ({ y }: Cell): number => (y + 0.5) / state.options.rows - 0.5;
  const head = watchedHead(storeState);
  // A head near the middle is clear of both edges, so at the start the food gets to choose.
  const food = state.status === 'ready' && Math.abs(depth(head)) < 0.1 && selectFood(state)[0];
  return depth(food || head) > 0 ? 'top' : 'bottom';
}

/** The side to which a tall card must move, if the head is so central that no edge is clear of it. */
export function chooseCardSide(storeState: StoreState): 'left' | 'right' | undefined {
  const { cols, rows } = storeState.state.options;
  const { x, y } = watchedHead(storeState);
  const across = (x + 0.5) / cols - 0.5;
  const down = (y + 0.5) / rows - 0.5;
  if (Math.abs(across) > 0.3 || Math.abs(down) > 0.15) return;
  return across > 0 ? 'left' : 'right';
}
