import { selectScore, type GameState, type ResolvedOptions } from '@snake/core';

const VERSION = 1;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

type Scores = Record<string, number>;

/**
 * A short name for a set of rules, whatever the seed: the preset, then the FNV-1a hash of the
 * options as JSON. Stored scores are found by it, so the same rules must always get the same name.
 */
function getRulesKey(options: ResolvedOptions): string {
  let hash = FNV_OFFSET;
  for (const letter of JSON.stringify({ ...options, seed: undefined })) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), FNV_PRIME);
  }
  return `${options.preset}-${(hash >>> 0).toString(36)}`;
}

/** The stored scores, `'newer'` for a later format, or nothing if the text is damaged. */
function parse(text: string): Scores | 'newer' | undefined {
  try {
    const { version, best } = JSON.parse(text);
    if (version > VERSION) return 'newer';
    const isValid = typeof best === 'object' && Object.values(best).every(Number.isFinite);
    if (version === VERSION && isValid) return best;
  } catch {
    // It isn't JSON, or not an object.
  }
}

/**
 * The better of `score` and the stored best for these rules, which it replaces if it is higher.
 * Storage is read afresh each time, so what another tab has stored is kept.
 */
function mergeBest(storageKey: string, rules: string, score: number): number {
  try {
    const text = localStorage.getItem(storageKey);
    const scores = text ? parse(text) : {};
    if (scores === 'newer') return score;
    const stored = scores?.[rules] ?? 0;
    if (stored >= score) return stored;
    if (!scores) localStorage.setItem(`${storageKey}:damaged`, text!);
    const best = { ...scores, [rules]: score };
    localStorage.setItem(storageKey, JSON.stringify({ version: VERSION, best }));
  } catch {
    // Storage is blocked or full, so the best score is kept only in memory.
  }
  return score;
}

/** A player's score as a candidate for the best. A starting score counts only once it has gone up. */
export function getEarnedScore(state: GameState, player: number): number {
  const { snakes } = state.options;
  const startingScore = typeof snakes === 'number' ? 0 : (snakes[player]?.score ?? 0);
  const score = selectScore(state, player);
  return score > startingScore ? score : 0;
}

export interface BestScores {
  /** Records `score` if it is a new best under these rules, and returns the best. */
  raise(options: ResolvedOptions, storageKey: string | undefined, score: number): number;
  /** Makes the next call of `raise` read the storage again. */
  reload(): void;
}

/** Keeps best scores. It uses storage only when the rules change or a best score is beaten. */
export function createBestScores(): BestScores {
  const known = new Map<string, number>();
  let lastOptions: ResolvedOptions | undefined;
  let lastKey: string | undefined;
  let rules = '';
  let slot = '';

  return {
    raise(options, storageKey, score) {
      const isNew = options !== lastOptions || storageKey !== lastKey;
      if (isNew) {
        lastOptions = options;
        lastKey = storageKey;
        rules = getRulesKey(options);
        slot = `${rules} ${storageKey}`;
      }
      const before = known.get(slot) ?? 0;
      let best = Math.max(before, score);
      if (storageKey && (isNew || best > before)) best = mergeBest(storageKey, rules, best);
      known.set(slot, best);
      return best;
    },
    reload() {
      lastOptions = undefined;
    },
  };
}
