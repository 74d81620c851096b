import type { Cell } from '@snake/core';

/** A day and its cell on the board. Each week is a column, with Sunday at the top. */
export interface Day extends Cell {
  date: Date;
  count: number;
}

/** The empty cells on each side of the calendar, where the snake starts and can turn round. */
export const MARGIN = 1;

const DAY_MS = 86_400_000;
/** 53 whole weeks. */
const MAX_DAYS = 371;

function parseDate(text: string): number {
  const date = new Date(text);
  // `Date` also reads other formats, and takes 30 February for a day in March.
  if (date.toJSON()?.slice(0, 10) !== text) {
    throw new Error(`"${text}" is not a date like "2026-01-31"`);
  }
  return date.getTime();
}

/** Reads JSON like `{ "2026-01-31": 4 }`. Returns every day from the first date to the last. */
export function parseCalendar(text: string): Day[] {
  // `trim` also removes a byte-order mark.
  const json: unknown = JSON.parse(text.trim());
  if (!json || typeof json !== 'object' || Array.isArray(json) || !Object.keys(json).length) {
    throw new Error('Expected dates with their counts, like { "2026-01-31": 4 }');
  }

  const counts = new Map<number, number>();
  for (const [date, count] of Object.entries(json)) {
    const time = parseDate(date);
    if (!Number.isSafeInteger(count) || count < 0) {
      throw new Error(
        `The count of ${date} must be a whole number from 0, got ${JSON.stringify(count)}`,
      );
    }
    counts.set(time, count);
  }

  const times = [...counts.keys()].sort((a, b) => a - b);
  const first = times[0]!;
  const length = (times.at(-1)! - first) / DAY_MS + 1;
  if (length > MAX_DAYS)
    throw new Error(`The dates span ${length} days, and at most ${MAX_DAYS} fit`);

  const firstWeekday = new Date(first).getUTCDay();
  return Array.from({ length }, (_, index) => {
    const date = new Date(first + index * DAY_MS);
    const week = Math.floor((firstWeekday + index) / 7);
    const count = counts.get(date.getTime()) ?? 0;
    return { x: MARGIN + week, y: MARGIN + date.getUTCDay(), date, count };
  });
}
