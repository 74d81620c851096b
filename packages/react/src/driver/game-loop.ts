import { selectTickMs } from '@snake/core';
import { createClock } from '../clock/clock';
import { combineCleanups } from '../dom/listen';
import { tryOrReport } from '../dom/report-errors';
import { hasJustRespawned } from '../players/players';
import type { BaseStore, BaseStoreState } from '../store/base-store';
import { createAutoPause } from './auto-pause';

/** How long a human gets to find their snake after losing a life. It doesn't count as game time. */
const RESPAWN_DELAY_MS = 1000;

/** Dispatches a store's ticks on time, and pauses a game that its player can't see. */
export interface GameLoop {
  /** Starts the loop. Returns a cleanup function. */
  connect(): () => void;
  /** See `AutoPause`. */
  markShown(): () => void;
}

function getTimeToNextTick({ state, ui, tickMs }: BaseStoreState): number {
  if (!hasJustRespawned(state, ui.humans)) return tickMs;
  // `timeScale` shortens the delay as much as it shortens a tick.
  return tickMs * Math.max(1, RESPAWN_DELAY_MS / selectTickMs(state));
}

export function createGameLoop(store: BaseStore): GameLoop {
  const autoPause = createAutoPause(store);
  const clock = createClock(() =>
    tryOrReport(() => autoPause.pauseIfHidden() || store.dispatch({ type: 'tick' })),
  );

  function updateClock(now: BaseStoreState, last?: BaseStoreState): void {
    const { state, ui, gameId } = now;
    const hasJumped = last && (gameId !== last.gameId || state.tick < last.state.tick);
    if (hasJumped) clock.reset();
    if (state.status === 'playing' && !ui.isTurnBased) clock.run(getTimeToNextTick(now));
    else clock.pause();
  }

  return {
    connect() {
      updateClock(store.getState());
      return combineCleanups(store.subscribe(updateClock), autoPause.connect(), clock.pause);
    },
    markShown: autoPause.markShown,
  };
}
