import type { Action, GameState, Status } from '@snake/core';
import { combineCleanups } from '../dom/listen';
import { tryOrReport } from '../dom/report-errors';
import type { GameStore } from '../store/game-store';

const SECOND_MS = 1000;

const STARTING_ACTIONS: Partial<Record<Status, Action['type'][]>> = {
  ready: ['start', 'turn'],
  paused: ['resume'],
};

/** Whether an action would start or resume the game. */
export function startsPlay({ status }: GameState, action: Action): boolean {
  return STARTING_ACTIONS[status]?.includes(action?.type) ?? false;
}

/** The countdown before a start or a resume. It delays actions until it ends, and has no timer. */
export interface Countdown {
  /** 0 when no countdown is running. */
  getSeconds(): number;
  /** Starts counting, and delays `action`. With 0 seconds it only cancels. */
  start(seconds: number, action: Action): void;
  /** During a countdown: a turn is delayed, a pause cancels, and any other action is ignored. */
  receive(action: Action): void;
  /** Takes one second off. After the last second, it returns the delayed actions. */
  passSecond(): Action[];
}

export function createCountdown(): Countdown {
  let seconds = 0;
  let delayed: Action[] = [];
  return {
    getSeconds: () => seconds,
    start(newSeconds, action) {
      seconds = newSeconds;
      delayed = [action];
    },
    receive(action) {
      if (action.type === 'pause') seconds = 0;
      if (action.type === 'turn') delayed.push(action);
    },
    passSecond: () => (--seconds > 0 ? [] : delayed),
  };
}

/** Calls `onSecond` one second after the store's countdown changes. Returns a cleanup function. */
export function runCountdownTimer(store: GameStore, onSecond: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function restartTimer(): void {
    clearTimeout(timer);
    if (store.getState().countdown) timer = setTimeout(() => tryOrReport(onSecond), SECOND_MS);
  }
  restartTimer();
  return combineCleanups(
    store.subscribe((now, last) => now.countdown !== last.countdown && restartTimer()),
    () => clearTimeout(timer),
  );
}
