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

/** Counts the consecutive days played. A streak ends only when a whole day has been missed. */
export function countStreak(played: Record<string, unknown>, day: string): number {
  const dayBefore = (days: number): string => dailySeed(new Date(Date.parse(day) - days * DAY_MS));
  const skipped = day in played ? 0 : 1;
  let streak = 0;
  while (dayBefore(skipped + streak) in played) streak++;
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
