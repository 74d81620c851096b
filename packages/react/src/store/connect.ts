import type { GameStore } from './game-store';
import { listen, undoAll, windowOf } from '../dom/listen';
import { isOverFor } from '../players/players';

/** Runs a store's clock, and pauses a person's game when they look away. Returns its undo. */
export function connect(store: GameStore): () => void {
  const view = windowOf(store.boards[0]);

  function pauseForPeople(): void {
    const { state, people } = store.getState().overview;
    if (people.length && !isOverFor(state, people)) store.dispatch({ type: 'pause' });
  }

  store.setConnected(true);
  // A game under way is being shown again after <Activity> hid it.
  if (store.getState().state.tick) pauseForPeople();

  return undoAll(
    listen(view, 'blur', pauseForPeople),
    listen(view.document, 'visibilitychange', () => {
      if (view.document.visibilityState === 'hidden') pauseForPeople();
    }),
    listen(window, 'storage', store.reloadBest),
    () => store.setConnected(false),
  );
}

/** Tells a store of a board that shows it. Returns its undo. */
export function addBoard({ boards }: GameStore, board: HTMLElement): () => void {
  boards.push(board);
  return () => void boards.splice(boards.indexOf(board), 1);
}
