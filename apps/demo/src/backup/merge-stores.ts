// How each store's entries from a backup file are combined with those in this browser. Nothing here
// is replaced, except by a better result under the same rules.
import { storedRuns } from '../campaign/progress/best-runs';
import { compareRuns, evaluateRunText } from '../campaign/progress/stage-run';
import { savedLevels, type SavedLevel } from '../editor/my-levels/saved-levels';
import { mergeSplits } from '../rules/splits';
import { STAGES } from '../stages/stages';
import { bestSplits } from '../storage/best-splits';
import { createId, type PersistedStore } from '../storage/persisted-store';
import { preferences } from '../storage/preferences';
import { recentLinks } from '../storage/recent-links';
import { completedDailies, isBetterRecord, records, upgradeRecord } from '../storage/records';
import { savedGames, upgradeSavedGame } from '../storage/saved-games';

/** Returns the entry to store for one from the file, or `undefined` if it adds nothing. */
type MergeEntry<Value> = (
  key: string,
  value: Value,
  current: ReadonlyMap<string, Value>,
) => [key: string, value: Value] | undefined;

interface MergeResult {
  changed: number;
  damaged: number;
  isSaved: boolean;
}

interface BackedUpStore {
  name: string;
  get(): object;
  merge(entries: Record<string, unknown>): MergeResult;
}

function withMerge<T>(store: PersistedStore<T>, mergeEntry: MergeEntry<T[keyof T]>): BackedUpStore {
  function merge(entries: Record<string, unknown>): MergeResult {
    const before = store.get();
    const merged = new Map(Object.entries(before) as [string, T[keyof T]][]);
    const valid = Object.entries(entries).filter(([key, value]) => store.isValid(value, key));
    let changed = 0;
    for (const [key, value] of valid) {
      const entry = mergeEntry(key, value as T[keyof T], merged);
      if (!entry) continue;
      merged.set(...entry);
      changed++;
    }
    // The added entries count as older, so the same game and level open as before.
    const added = [...merged].filter(([key]) => !Object.hasOwn(before, key));
    const isSaved =
      !changed || store.replaceAll(Object.fromEntries([...added, ...merged]) as Partial<T>);
    return { changed, damaged: Object.keys(entries).length - valid.length, isSaved };
  }
  return { name: store.name, get: store.get, merge };
}

function addIfMissing<Value>(
  ...[key, value, current]: Parameters<MergeEntry<Value>>
): ReturnType<MergeEntry<Value>> {
  return current.has(key) ? undefined : [key, value];
}

function isSameLevel(a: SavedLevel, b: SavedLevel): boolean {
  return a.name === b.name && JSON.stringify(a.draft) === JSON.stringify(b.draft);
}

/** In order of importance, since storage may fill up part of the way through. */
export const BACKED_UP_STORES: BackedUpStore[] = [
  // A level that was changed on both sides is kept twice.
  withMerge(savedLevels, (id, level, current) => {
    const same = [...current].find(([, other]) => isSameLevel(level, other));
    if (!same) return [current.has(id) ? createId() : id, level];
    const [sameId, own] = same;
    return level.proof && !own.proof ? [sameId, { ...own, proof: level.proof }] : undefined;
  }),

  withMerge(storedRuns, (number, text, current) => {
    const own = current.get(number);
    if (!own) return [number, text];
    const stage = STAGES[Number(number) - 1];
    if (!stage) return undefined;
    const outcome = compareRuns(stage, evaluateRunText(stage, text)!, evaluateRunText(stage, own)!);
    return outcome === 'won' ? [number, text] : undefined;
  }),

  withMerge(completedDailies, addIfMissing),

  withMerge(records, (link, record, current) => {
    const own = current.get(link);
    const isBetter = !own || isBetterRecord(upgradeRecord(record), upgradeRecord(own));
    return isBetter ? [link, record] : undefined;
  }),

  withMerge(bestSplits, (link, splits, current) => {
    const best = mergeSplits(current.get(link), splits);
    return `${best}` === `${mergeSplits(current.get(link))}` ? undefined : [link, best];
  }),

  withMerge(savedGames, (id, stored, current) => {
    const game = upgradeSavedGame(stored, id);
    const isKnown = [...current].some(([otherId, otherStored]) => {
      const other = upgradeSavedGame(otherStored, otherId);
      return other.link === game.link && other.replay === game.replay;
    });
    return isKnown ? undefined : [createId(), game];
  }),

  withMerge(preferences, addIfMissing),
  withMerge(recentLinks, addIfMissing),
];
