import { combineCleanups } from '../dom/listen';
import { tryOrReport } from '../dom/report-errors';
import { isTabHidden, isVisible, watchWindowLeave } from '../dom/visibility';
import type { BaseStore } from '../store/base-store';
import { isBeingPlayed } from '../store/ui-state';

/** Pauses a human's game when they can't see it. A game of bots plays on. */
export interface AutoPause {
  /** Starts watching the window and the boards. Returns a cleanup function. */
  connect(): () => void;
  /** Call it from a layout effect, whose cleanup tells us that React has hidden the component. */
  markShown(): () => void;
  /** Pauses the game if it is hidden, and returns whether it did. */
  pauseIfHidden(): boolean;
}

export function createAutoPause(store: BaseStore): AutoPause {
  let isConnected = false;
  let isShown = true;
  /** A host that draws the game itself never has a board, so only losing one is a reason to pause. */
  let hasLostBoard = false;
  let firstTick: number | undefined;

  function canPause(): boolean {
    const { ui } = store.getState();
    return isConnected && isBeingPlayed(ui) && ui.can.pause;
  }

  function isHidden(): boolean {
    const boards = store.boards.getState();
    const areBoardsHidden = boards.length > 0 ? !boards.some(isVisible) : hasLostBoard;
    return !isShown || areBoardsHidden || isTabHidden(boards[0]);
  }

  function pause(): void {
    if (!canPause()) return;
    hasLostBoard = false;
    store.dispatch({ type: 'pause' });
  }

  /** React may remove a component and put it straight back, so this checks after the commit. */
  function pauseIfStillRemoved(): void {
    void Promise.resolve().then(() => (!isShown || hasLostBoard) && tryOrReport(pause));
  }

  /** Watches the first board's window, which may be an iframe's. A board can mount at any time. */
  function watchBoards(): () => void {
    const [first] = store.boards.getState();
    if (first) hasLostBoard = false;
    let unwatch = watchWindowLeave(first, pause);
    const unsubscribe = store.boards.subscribe(([board]) => {
      unwatch();
      unwatch = watchWindowLeave(board, pause);
      hasLostBoard = !board;
      pauseIfStillRemoved();
    });
    return combineCleanups(unsubscribe, () => unwatch());
  }

  return {
    connect() {
      isConnected = true;
      const unwatch = watchBoards();
      // StrictMode connects twice on the same tick. On a later tick, <Activity> had hidden the game.
      const { tick } = store.getState().state;
      firstTick ??= tick;
      if (tick !== firstTick || isTabHidden(store.boards.getState()[0])) pause();
      return () => {
        isConnected = false;
        unwatch();
      };
    },
    markShown() {
      isShown = true;
      return () => {
        isShown = false;
        pauseIfStillRemoved();
      };
    },
    pauseIfHidden() {
      const shouldPause = canPause() && isHidden();
      if (shouldPause) pause();
      return shouldPause;
    },
  };
}
