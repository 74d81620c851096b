import { decodeReplay } from '@snake/core/replay';
import { isPlayable } from '../links/link';
import { countStreak, isDay, useToday } from '../rules/daily';
import { createShelf } from './shelf';

/** A finished game. */
export interface Result {
  score: number;
  moves: number;
  won: boolean;
  /** The UTC day that it was played on. */
  day: string;
  /** Its text, or `null` if the game was too long to record. */
  replay: string | null;
}

function isResult({ score, moves, won, day, replay }: Result): boolean {
  if (replay !== null) decodeReplay(replay);
  return [score, moves].every(Number.isInteger) && typeof won === 'boolean' && isDay(day);
}

/** The best game under each set of rules, by the link to those rules. */
export const records = createShelf<Record<string, Result>>(
  'records',
  (result, link) => isPlayable(link) && isResult(result as Result),
);

/** The days whose daily was played to its end. */
export const dailyDays = createShelf<Record<string, true>>(
  'days',
  (value, day) => value === true && isDay(day),
);

/** The higher score is better, then a win, then the quicker win. */
export function beats(result: Result, best: Result | undefined): boolean {
  if (!best) return result.score > 0 || result.won;
  if (result.score !== best.score) return result.score > best.score;
  return result.won && (!best.won || result.moves < best.moves);
}

/** Returns whether the result is the new record. */
export function offerRecord(rules: string, result: Result): boolean {
  const isRecord = beats(result, records.get()[rules]);
  if (isRecord) records.set(rules, result);
  return isRecord;
}

export function useStreak(): number {
  return countStreak(dailyDays.useEntries(), useToday());
}
