import { formatLink, isPlayableLink, type GameRoute } from '../links/link';
import { isDay } from '../rules/daily';
import { MODES } from '../rules/modes';
import { matchesSetup } from '../rules/options';
import { computeReplayStats, type GameStats } from '../rules/game-stats';
import { decodeReplay } from '../twists/decoding-engine';
import { bestSplits, saveBestSplits } from './best-splits';
import { createPersistedStore } from './persisted-store';

/** The stored result of a game that ended or was abandoned. */
export interface GameRecord extends GameStats {
  /** Missing in records from the first release, where `moves` holds the ticks instead. */
  ticks?: number;
  /** The date on which it was played, in the player's time zone. */
  day: string;
  /** The replay's text, or `null` if the game was too long to record. */
  replay: string | null;
}

function isGameRecord({ score, moves, won, day, replay }: GameRecord): boolean {
  if (replay !== null) decodeReplay(replay);
  return [score, moves].every(Number.isInteger) && typeof won === 'boolean' && isDay(day);
}

/** The best game under each set of rules. The key is the link to those rules. */
export const records = createPersistedStore<Record<string, GameRecord>>(
  'records',
  (result, link) => isPlayableLink(link) && isGameRecord(result as GameRecord),
);

/** The dates on which a daily was played to its end. */
export const completedDailies = createPersistedStore<Record<string, true>>(
  'days',
  (value, day) => value === true && isDay(day),
);

const recounted = new Map<string, number>();

/**
 * Recounts the moves of a record from the first release. Only a win's moves are shown or compared.
 */
export function upgradeRecord(result: GameRecord): GameRecord {
  const { ticks, won, replay } = result;
  if (ticks !== undefined || !won || !replay) return result;
  if (!recounted.has(replay)) recounted.set(replay, computeReplayStats(decodeReplay(replay)).moves);
  return { ...result, moves: recounted.get(replay)!, ticks: result.moves };
}

/** The key of the route's record. There is none for a bot's game, or a race under other rules. */
export function findRecordLink({ setup, race }: GameRoute): string | undefined {
  const counts = !MODES[setup.mode].isBotMode && (!race || matchesSetup(setup, race.options));
  return counts ? formatLink(setup) : undefined;
}

/**
 * A higher score is better, then a win, then a win in fewer moves. A score of 0 is never a record.
 */
export function isBetterRecord(result: GameRecord, best: GameRecord | undefined): boolean {
  if (!best || !result.score) return result.score > 0;
  if (result.score !== best.score) return result.score > best.score;
  return result.won && (!best.won || result.moves < best.moves);
}

/**
 * Saves the result if it is a record, and returns whether it is.
 *
 * @param earlier This game's replay at its last save. If that is the record, it is updated.
 */
export function saveIfRecord(link: string, result: GameRecord, earlier?: string | null): boolean {
  const stored = records.get()[link];
  const best = stored && upgradeRecord(stored);
  const isOwn = !!best && best.replay === earlier && result.score >= best.score;
  const isRecord = isOwn || isBetterRecord(result, best);
  if (isRecord) records.set(link, result);
  return isRecord;
}

/** Removes a record and its best splits. Returns a function that restores them. */
export function removeRecord(link: string): () => void {
  const [record, splits] = [records.get()[link], bestSplits.get()[link]];
  records.set(link, undefined);
  bestSplits.set(link, undefined);
  return () => {
    records.set(link, records.get()[link] ?? record);
    saveBestSplits(link, splits ?? []);
  };
}

export function useRecord(link: string | undefined): GameRecord | undefined {
  const stored = records.useEntries()[link ?? ''];
  return stored && upgradeRecord(stored);
}
