import type { GameStore } from '../store/game-store';
import { isOverFor } from '../players/players';
import type { Command } from './bindings';

/** Does what a key, a swipe or a button means as the game now stands. */
export function obey(store: GameStore, command: Command, player?: number): void {
  const { state, people } = store.getState().overview;
  const { dispatch } = store;
  if (command === 'pause') {
    dispatch({ type: state.status === 'paused' ? 'resume' : 'pause' });
  } else if (command !== 'start') {
    if (people.includes(player!)) dispatch({ type: 'turn', direction: command, player });
  } else if (isOverFor(state, people)) {
    dispatch({ type: 'restart' });
    // A person gets a look at the new board first.
    if (!people.length) dispatch({ type: 'start' });
  } else {
    dispatch({ type: state.status === 'paused' ? 'resume' : 'start' });
  }
}

/** Whether a board is on show. One in a closed dialog or a hidden tab must not take input. */
export function isOnShow(board: Element): boolean {
  return (
    board.checkVisibility?.({ visibilityProperty: true }) !== false && !board.closest('[inert]')
  );
}
