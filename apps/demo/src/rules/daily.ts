import type { GameOptions, TwistName } from '@snake/core';
import { dailySeed } from '@snake/core/replay';
import { useSyncExternalStore } from 'react';

export const DAY_MS = 86_400_000;

/** From Sunday on. Records of past days rely on this order. */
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

/** Today's date where the person is, which in the evening or the morning isn't the daily's. */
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

/** How many days in a row were played. A streak stands until a whole day has been missed. */
export function countStreak(played: Record<string, unknown>, day: string): number {
  const dayBefore = (days: number): string => dailySeed(new Date(Date.parse(day) - days * DAY_MS));
  const skipped = day in played ? 0 : 1;
  let streak = 0;
  while (dayBefore(skipped + streak) in played) streak++;
  return streak;
}

function watchClock(onChange: () => void): () => void {
  const timer = setInterval(onChange, 10_000);
  // A tab that was asleep overnight mustn't wait for its timer.
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

/** Today's date in UTC, which moves on in a page that is left open overnight. */
export function useToday(): string {
  return useSyncExternalStore(watchClock, utcToday);
}
