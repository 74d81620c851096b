import { selectTimeMs, type GameState } from '@snake/core';

/** The whole seconds that are left, or in a game with no limit, those that have passed. */
export function getDisplayedSeconds(state: GameState): number {
  const { timeLimitMs } = state.options;
  const passedMs = selectTimeMs(state);
  if (!timeLimitMs) return Math.floor(passedMs / 1000);
  return Math.max(0, Math.ceil((timeLimitMs - passedMs) / 1000));
}

/** 75 seconds are "1:15". */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
