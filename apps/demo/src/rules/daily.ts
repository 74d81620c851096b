import type { GameOptions, TwistName } from '@snake/core';
import { dailySeed } from '@snake/core/replay';
import { useSyncExternalStore } from 'react';

export const DAY_MS = 86_400_000;

/** Starts with Sunday. Records of past days depend on this order. */
export const TWISTS_BY_WEEKDAY: TwistName[][] = [
  ['bonus', 'drift'],
  ['bonus'],
  ['portal'],
  ['bricks'],
  ['twin'],
  ['poison'],
  ['drift'],
];

export function utcToday(): string {
  return dailySeed(new Date());
}

/** Today's date in the player's time zone, which can differ from the daily's UTC date. */
export function localToday(): string {
  const now = new Date();
  return dailySeed(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

export function isDay(text: string): boolean {
  const date = new Date(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(+date) && dailySeed(date) === text;
}

export function dailyOptions(day: string): GameOptions {
  return { seed: day, twists: TWISTS_BY_WEEKDAY[new Date(day).getUTCDay()] };
}

export function dayBefore(day: string): string {
  return dailySeed(new Date(Date.parse(day) - DAY_MS));
}

/**
 * Counts the consecutive days played. A streak ends only when a whole day has been missed, and
 * yesterday isn't missed while its daily can still be finished.
 */
export function countStreak(
  played: Record<string, unknown>,
  today: string,
  canFinishYesterday = false,
): number {
  let day = today;
  if (!(day in played)) day = dayBefore(day);
  if (!(day in played) && canFinishYesterday) day = dayBefore(day);
  let streak = 0;
  for (; day in played; day = dayBefore(day)) streak++;
  return streak;
}

function watchClock(onChange: () => void): () => void {
  const timer = setInterval(onChange, 10_000);
  // Timers are suspended in a background tab, so also check when it becomes visible.
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

/** Today's date in UTC. It updates at midnight. */
export function useToday(): string {
  return useSyncExternalStore(watchClock, utcToday);
}
