import { MAX_LEVEL_NAME } from '../../rules/level';
import { createPersistedStore } from '../../storage/persisted-store';
import { decodeReplay } from '../../twists/decoding-engine';
import { findInvalidDraftPart, type DraftPart } from '../draft/check-stored-draft';
import type { Draft } from '../draft/draft';

/** A level in "My levels". */
export interface SavedLevel {
  name: string;
  draft: Draft;
  /**
   * The level code that this level was last played or shared as, or was copied from. It ties the level to
   * that link.
   */
  code?: string;
  /**
   * The replay of the author's best win. It is ignored once the draft's rules differ from the
   * replay's.
   */
  proof?: string;
}

export type LevelPart = DraftPart | 'name' | 'proof';

function isReplay(text: string): boolean {
  try {
    return !!decodeReplay(text);
  } catch {
    return false;
  }
}

export function findInvalidLevelPart(value: unknown): LevelPart | undefined {
  const { name, draft, proof } = (value ?? {}) as SavedLevel;
  if (typeof name !== 'string' || name.length > MAX_LEVEL_NAME) return 'name';
  if (proof !== undefined && !isReplay(proof)) return 'proof';
  return findInvalidDraftPart(draft);
}

/** "My levels" by id. The most recently changed level is last. */
export const savedLevels = createPersistedStore<Record<string, SavedLevel>>(
  'levels',
  (value) => !findInvalidLevelPart(value),
);

/** The first of `name(1)`, `name(2)` and so on that no level has. */
export function findUnusedName(name: (number: number) => string): string {
  const taken = new Set(Object.values(savedLevels.get()).map((level) => level!.name));
  let number = 1;
  while (taken.has(name(number))) number++;
  return name(number);
}

/** Appends a number to a name, and shortens the name if the result would be too long. */
export function withNumberSuffix(name: string, number: number): string {
  const ending = ` ${number}`;
  const stem = name.replace(/ \d+$/, '').slice(0, MAX_LEVEL_NAME - ending.length);
  return stem.replace(/\p{Surrogate}$/u, '') + ending;
}
