import { formatLink, isPlayableLink, type GameRoute } from '../links/link';
import { countStreak, isDay, useToday } from '../rules/daily';
import { MODES } from '../rules/modes';
import { matchesSetup } from '../rules/options';
import { computeReplayStats, type GameStats } from '../rules/game-stats';
import { decodeReplay } from '../twists/decoding-engine';
import { createPersistedStore } from './persisted-store';

/** A game, as it ended or was left. */
export interface GameRecord extends GameStats {
  /** Missing from the first release's results, which have the ticks as their `moves`. */
  ticks?: number;
  /** The date that it was played on, by the player's own calendar. */
  day: string;
  /** Its text, or `null` if the game was too long to record. */
  replay: string | null;
}

function isGameRecord({ score, moves, won, day, replay }: GameRecord): boolean {
  if (replay !== null) decodeReplay(replay);
  return [score, moves].every(Number.isInteger) && typeof won === 'boolean' && isDay(day);
}

/** The best game under each set of rules, by the link to those rules. */
export const records = createPersistedStore<Record<string, GameRecord>>(
  'records',
  (result, link) => isPlayableLink(link) && isGameRecord(result as GameRecord),
);

/** The days whose daily was played to its end. */
export const completedDailies = createPersistedStore<Record<string, true>>(
  'days',
  (value, day) => value === true && isDay(day),
);

const recounted = new Map<string, number>();

/** A stored record, with its moves counted in cells. Only a win's moves are shown or compared. */
export function upgradeRecord(result: GameRecord): GameRecord {
  const { ticks, won, replay } = result;
  if (ticks !== undefined || !won || !replay) return result;
  if (!recounted.has(replay)) recounted.set(replay, computeReplayStats(decodeReplay(replay)).moves);
  return { ...result, moves: recounted.get(replay)!, ticks: result.moves };
}

/** The link that a place's record is filed under. A bot's game has none, nor has a foreign ghost's. */
export function findRecordLink({ setup, race }: GameRoute): string | undefined {
  const counts = !MODES[setup.mode].isBotMode && (!race || matchesSetup(setup, race.options));
  return counts ? formatLink(setup) : undefined;
}

/** The higher score is better, then a win, then the quicker win. No points are no record. */
export function isBetterRecord(result: GameRecord, best: GameRecord | undefined): boolean {
  if (!best || !result.score) return result.score > 0;
  if (result.score !== best.score) return result.score > best.score;
  return result.won && (!best.won || result.moves < best.moves);
}

/**
 * Returns whether the result is the record.
 *
 * @param earlier This game's replay when it was last offered. A game needn't beat its own past.
 */
export function saveIfRecord(link: string, result: GameRecord, earlier?: string | null): boolean {
  const stored = records.get()[link];
  const best = stored && upgradeRecord(stored);
  const isOwn = !!best && best.replay === earlier && result.score >= best.score;
  const isRecord = isOwn || isBetterRecord(result, best);
  if (isRecord) records.set(link, result);
  return isRecord;
}

export function useRecord(link: string | undefined): GameRecord | undefined {
  const stored = records.useEntries()[link ?? ''];
  return stored && upgradeRecord(stored);
}

export function useStreak(): number {
  return countStreak(completedDailies.useEntries(), useToday());
}
