import { selectTickMs } from '@snake/core';
import { createClock } from '../clock/clock';
import { tryOrReport } from '../dom/report-errors';
import { listen, combineCleanups, windowOf } from '../dom/listen';
import { isVisible } from '../dom/visibility';
import { hasJustRespawned } from '../players/players';
import type { GameStore, StoreState } from '../store/game-store';
import { isBeingPlayed } from '../store/ui-state';

/** How long a person gets to find their snake when it begins another life. It isn't game time. */
const NEW_LIFE_MS = 1000;

/** Sends a store's ticks, and pauses a person's game whenever they can't be watching it. */
export interface GameLoop {
  /** Lets the clock run. Returns its undo. */
  connect(): () => void;
  /** Says that the game's component is on the page. Its undo says that React has hidden it. */
  markShown(): () => void;
}

function timeToNextTick({ state, ui, tickMs }: StoreState): number {
  if (!hasJustRespawned(state, ui.humans)) return tickMs;
  // A `timeScale` shortens the wait as it does a tick.
  return tickMs * Math.max(1, NEW_LIFE_MS / selectTickMs(state));
}

function isTabHidden(board: Element | undefined): boolean {
  return windowOf(board).document.visibilityState === 'hidden';
}

/** Calls back when a person leaves the window that a board is in. Returns its undo. */
function watchWindow(board: Element | undefined, onLeave: () => void): () => void {
  const view = windowOf(board);
  return combineCleanups(
    listen(view, 'blur', onLeave),
    listen(view.document, 'visibilitychange', () => isTabHidden(board) && onLeave()),
  );
}

export function createGameLoop(store: GameStore): GameLoop {
  let isConnected = false;
  let isShown = true;
  /** A game that never had a board is drawn by its host, so only losing one is a reason to pause. */
  let hasLostBoard = false;
  let firstTick: number | undefined;

  const clock = createClock(() =>
    tryOrReport(() => (shouldWait() && isUnseen() ? pause() : store.dispatch({ type: 'tick' }))),
  );

  /** Whether this is a game to pause when nobody is watching. */
  function shouldWait(): boolean {
    const { ui } = store.getState();
    return isConnected && isBeingPlayed(ui) && ui.can.pause;
  }

  function isUnseen(): boolean {
    const boards = store.boards.getState();
    const areAllHidden = boards.length > 0 ? !boards.some(isVisible) : hasLostBoard;
    return !isShown || areAllHidden || isTabHidden(boards[0]);
  }

  function pause(): void {
    if (!shouldWait()) return;
    hasLostBoard = false;
    store.dispatch({ type: 'pause' });
  }

  /** React also takes a part off the page just to put it back, so this looks once it has done. */
  function pauseIfStillGone(): void {
    void Promise.resolve().then(() => (!isShown || hasLostBoard) && tryOrReport(pause));
  }

  function follow(now: StoreState, last?: StoreState): void {
    const { state, ui, gameId } = now;
    const isPlaying = state.status === 'playing' && !ui.isTurnBased;
    const hasJumped = last && (gameId !== last.gameId || state.tick < last.state.tick);
    if (hasJumped) clock.reset();
    if (isPlaying) clock.run(timeToNextTick(now));
    else clock.pause();
  }

  /** A board in an iframe has a window of its own, and may come long after the game. */
  function followBoards(): () => void {
    const [first] = store.boards.getState();
    if (first) hasLostBoard = false;
    let unwatch = watchWindow(first, pause);
    const unsubscribe = store.boards.subscribe(([board]) => {
      unwatch();
      unwatch = watchWindow(board, pause);
      hasLostBoard = !board;
      pauseIfStillGone();
    });
    return combineCleanups(unsubscribe, () => unwatch());
  }

  return {
    connect() {
      isConnected = true;
      const disconnect = combineCleanups(store.subscribe(follow), followBoards(), clock.pause, () => {
        isConnected = false;
      });
      follow(store.getState());

      // StrictMode connects twice on one tick. On another, <Activity> is showing the game again.
      const { tick } = store.getState().state;
      firstTick ??= tick;
      if (tick !== firstTick || isTabHidden(store.boards.getState()[0])) pause();
      return disconnect;
    },
    markShown() {
      isShown = true;
      return () => {
        isShown = false;
        pauseIfStillGone();
      };
    },
  };
}
