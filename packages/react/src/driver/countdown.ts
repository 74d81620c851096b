import type { Action, GameState, Status } from '@snake/core';
import { tryOrReport } from '../dom/report-errors';
import { combineCleanups } from '../dom/listen';
import type { GameStore } from '../store/game-store';

const SECOND_MS = 1000;

/** The actions that set a game going, from each status. */
const STARTERS: Partial<Record<Status, Action['type'][]>> = {
  ready: ['start', 'turn'],
  paused: ['resume'],
};

/** A count that is under way. */
export interface Count {
  seconds: number;
  /** What is played when it ends: the action that began it, and the turns pressed since. */
  held: readonly Action[];
}

export function setsGoing({ status }: GameState, action: Action): boolean {
  return STARTERS[status]?.includes(action?.type) ?? false;
}

/** The count after an action that came during it. A pause calls it off. */
export function hold(countdown: Count, action: Action): Count | undefined {
  if (action.type === 'pause') return;
  return action.type === 'turn' ? { ...countdown, held: [...countdown.held, action] } : countdown;
}

/** Calls back when a store has shown a second of its count for that long. Returns its undo. */
export function timeCount(store: GameStore, onSecond: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wait(): void {
    clearTimeout(timer);
    if (store.getState().countdown) timer = setTimeout(() => tryOrReport(onSecond), SECOND_MS);
  }
  wait();
  return combineCleanups(
    store.subscribe((now, last) => now.countdown !== last.countdown && wait()),
    () => clearTimeout(timer),
  );
}
