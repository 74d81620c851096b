import type { ResolvedOptions } from '@snake/core';

const VERSION = 1;

type Scores = Record<string, number>;

/**
 * A short name for a set of rules, whatever the seed: the preset, then the FNV-1a hash of the
 * options as JSON. Stored scores are found by it, so the same rules must always get the same name.
 */
export function nameRules(options: ResolvedOptions): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify({ ...options, seed: undefined })) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return `${options.preset}-${(hash >>> 0).toString(36)}`;
}

/** The stored scores, `'newer'` for a later format, or nothing if the text is damaged. */
function parse(text: string): Scores | 'newer' | undefined {
  try {
    const { version, best } = JSON.parse(text);
    if (version > VERSION) return 'newer';
    if (version === VERSION && Object.values(best).every(Number.isFinite)) return best;
  } catch {
    // It isn't JSON, or not an object.
  }
}

/**
 * The better of `score` and the stored best for these rules, which it replaces if it is higher.
 * Storage is read afresh each time, so what another tab has stored is kept.
 */
export function mergeBest(storageKey: string, rules: string, score: number): number {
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
    // Storage is blocked or full, so this best lasts as long as the page.
  }
  return score;
}
