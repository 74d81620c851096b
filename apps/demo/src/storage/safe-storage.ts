import { create } from 'zustand';
import type { PersistStorage } from 'zustand/middleware';

export const STORAGE_VERSION = 1;

export interface Entries<T> {
  entries: T;
}

/** The latest storage error, which the page shows as a notice. */
export const useStorageError = create<{ error?: 'damaged' | 'newer' | 'unsaved' }>(() => ({}));

/** The keys whose last write failed. */
const failedKeys = new Set<string>();

/** The page stops saying that storage is full once all that was refused has been stored. */
function markSaved(name: string): void {
  const wasLast = failedKeys.delete(name) && !failedKeys.size;
  if (wasLast && useStorageError.getState().error === 'unsaved')
    useStorageError.setState({ error: undefined });
}

export type EntryValidator = (value: unknown, key: string) => boolean;

function readText(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

function parse(text: string): { version?: unknown; state?: Partial<Entries<unknown>> } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A validator that throws, as decoding can, counts as a failure. */
function passes(check: EntryValidator, value: unknown, key: string): boolean {
  try {
    return check(value, key);
  } catch {
    return false;
  }
}

/** Copies the text to the first free key of `name:damaged:1`, `name:damaged:2` and so on. */
function backUpDamaged(name: string, text: string): void {
  let count = 1;
  while (![null, text].includes(readText(`${name}:damaged:${count}`))) count++;
  localStorage.setItem(`${name}:damaged:${count}`, text);
}

/**
 * A `localStorage` adapter for `persist`. It never throws, and never overwrites data that it can't
 * read.
 */
export function createSafeStorage<T>(
  name: string,
  check: EntryValidator,
): PersistStorage<Entries<T>> & { hasChanged(): boolean; isSaved(): boolean } {
  let lastText: string | null = null;
  let isReadOnly = false;
  let isSaved = true;

  function write(value: object): void {
    isSaved = false;
    if (isReadOnly) return;
    try {
      const text = JSON.stringify(value);
      localStorage.setItem(name, text);
      lastText = text;
      isSaved = true;
      markSaved(name);
    } catch {
      failedKeys.add(name);
      useStorageError.setState({ error: 'unsaved' });
    }
  }

  function read(): { version: number; state: Entries<T> } | null {
    lastText = readText(name);
    isReadOnly = false;
    // Storage was cleared, so the entries in memory must be dropped too.
    if (lastText === null) return { state: { entries: {} as T }, version: STORAGE_VERSION };

    const { version, state } = parse(lastText) ?? {};
    if (typeof version === 'number' && version > STORAGE_VERSION) {
      isReadOnly = true;
      useStorageError.setState({ error: 'newer' });
      return null;
    }

    const found =
      version === STORAGE_VERSION && isObject(state?.entries) && Object.entries(state.entries);
    const valid = (found || []).filter(([key, value]) => passes(check, value, key));
    const stored = { state: { entries: Object.fromEntries(valid) as T }, version: STORAGE_VERSION };
    if (!found || valid.length < found.length) {
      useStorageError.setState({ error: 'damaged' });
      try {
        backUpDamaged(name, lastText);
        write(stored);
      } catch {
        // There is no room for a copy, so the original stays where it is.
        isReadOnly = true;
      }
    }
    return stored;
  }

  return {
    getItem: read,
    setItem: (_, value) => write(value),
    removeItem: () => localStorage.removeItem(name),
    isSaved: () => isSaved,
    hasChanged: () => readText(name) !== lastText,
  };
}
