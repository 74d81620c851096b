import { selectTickMs } from '@snake/core';
import { createClock } from '../clock/clock';
import { attempt } from '../dom/attempt';
import { listen, undoAll, windowOf } from '../dom/listen';
import { isInSight } from '../dom/reach';
import { hasLostLife } from '../players/players';
import type { GameStore, Snapshot } from '../store/game-store';
import { isBeingPlayed } from '../store/overview';

/** How long a person gets to find their snake when it begins another life. It isn't game time. */
const NEW_LIFE_MS = 1000;

/** Sends a store's ticks, and pauses a person's game whenever they can't be watching it. */
export interface Timekeeper {
  /** Lets the clock run. Returns its undo. */
  connect(): () => void;
  /** Says that the game's component is on the page. Its undo says that React has hidden it. */
  markShown(): () => void;
}

function timeToNextTick({ state, overview, tickMs }: Snapshot): number {
  if (!hasLostLife(state, overview.people)) return tickMs;
  // A `timeScale` shortens the wait as it does a tick.
  return tickMs * Math.max(1, NEW_LIFE_MS / selectTickMs(state));
}

function isTabHidden(board: Element | undefined): boolean {
  return windowOf(board).document.visibilityState === 'hidden';
}

/** Calls back when a person leaves the window that a board is in. Returns its undo. */
function watchWindow(board: Element | undefined, onLeave: () => void): () => void {
  const view = windowOf(board);
  return undoAll(
    listen(view, 'blur', onLeave),
    listen(view.document, 'visibilitychange', () => isTabHidden(board) && onLeave()),
  );
}

export function createTimekeeper(store: GameStore): Timekeeper {
  let isConnected = false;
  let isShown = true;
  /** A game that never had a board is drawn by its host, so only losing one is a reason to pause. */
  let hasLostBoard = false;
  let firstTick: number | undefined;

  const clock = createClock(() =>
    attempt(() => (shouldWait() && isUnseen() ? pause() : store.dispatch({ type: 'tick' }))),
  );

  /** Whether this is a game to pause when nobody is watching. */
  function shouldWait(): boolean {
    const { overview } = store.getState();
    return isConnected && isBeingPlayed(overview) && overview.can.pause;
  }

  function isUnseen(): boolean {
    const boards = store.boards.getState();
    const areAllHidden = boards.length > 0 ? !boards.some(isInSight) : hasLostBoard;
    return !isShown || areAllHidden || isTabHidden(boards[0]);
  }

  function pause(): void {
    if (!shouldWait()) return;
    hasLostBoard = false;
    store.dispatch({ type: 'pause' });
  }

  /** React also takes a part off the page just to put it back, so this looks once it has done. */
  function pauseIfStillGone(): void {
    void Promise.resolve().then(() => (!isShown || hasLostBoard) && attempt(pause));
  }

  function follow(now: Snapshot, last?: Snapshot): void {
    const { state, overview, round } = now;
    const isPlaying = state.status === 'playing' && !overview.isTurnBased;
    const hasJumped = last && (round !== last.round || state.tick < last.state.tick);
    if (hasJumped) clock.reset();
    if (isPlaying) clock.run(timeToNextTick(now));
    else clock.hold();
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
    return undoAll(unsubscribe, () => unwatch());
  }

  return {
    connect() {
      isConnected = true;
      const disconnect = undoAll(store.subscribe(follow), followBoards(), clock.hold, () => {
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
