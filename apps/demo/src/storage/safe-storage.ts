import { useStorageError } from './storage-error';

const STORAGE_VERSION = 1;

type Entries = Record<string, unknown>;

/** One key of `localStorage`. It never throws, and never overwrites data that it can't read. */
interface SafeStorage {
  /** Returns the valid entries. */
  read(): Entries;
  /** Returns `full` if storage is full or blocked, and `newer` if it holds a newer version's data. */
  write(entries: Entries): 'saved' | 'full' | 'newer';
  /** Whether something else, such as another tab, has changed the key since it was last used. */
  hasChanged(): boolean;
}

export type EntryValidator = (value: unknown, key: string) => boolean;

function readText(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

function parse(text: string): { version?: unknown; state?: { entries?: unknown } } | null {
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
export function passesValidator(check: EntryValidator, value: unknown, key: string): boolean {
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

export function createSafeStorage(name: string, validate: EntryValidator): SafeStorage {
  let lastText: string | null = null;
  let isNewer = false;
  /** Damaged text that must be copied to another key before it is overwritten. */
  let damagedText: string | undefined;

  function write(entries: Entries): ReturnType<SafeStorage['write']> {
    if (isNewer) return 'newer';
    try {
      if (damagedText !== undefined) backUpDamaged(name, damagedText);
      damagedText = undefined;
      const text = JSON.stringify({ state: { entries }, version: STORAGE_VERSION });
      localStorage.setItem(name, text);
      lastText = text;
      return 'saved';
    } catch {
      return 'full';
    }
  }

  function read(): Entries {
    lastText = readText(name);
    damagedText = undefined;
    isNewer = false;
    if (lastText === null) return {};

    const { version, state } = parse(lastText) ?? {};
    if (typeof version === 'number' && version > STORAGE_VERSION) {
      isNewer = true;
      useStorageError.setState({ error: 'newer' });
      return {};
    }

    const found =
      version === STORAGE_VERSION && isObject(state?.entries) && Object.entries(state.entries);
    const valid = (found || []).filter(([key, value]) => passesValidator(validate, value, key));
    const entries = Object.fromEntries(valid);
    if (!found || valid.length < found.length) {
      useStorageError.setState({ error: 'damaged' });
      damagedText = lastText;
      write(entries);
    }
    return entries;
  }

  return { read, write, hasChanged: () => readText(name) !== lastText };
}
