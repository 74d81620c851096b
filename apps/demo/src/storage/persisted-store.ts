import { createStore, useStore } from 'zustand';
import { requestPersistentStorage } from './request-persistent-storage';
import { createSafeStorage, passesValidator, type EntryValidator } from './safe-storage';
import { reportWriteFailed, reportWriteSucceeded } from './storage-error';

/** Key-value entries in `localStorage`. Each entry is validated separately when it loads. */
export interface PersistedStore<T> {
  /** The store's key in `localStorage` is `snake-demo:<name>`. */
  name: string;
  /** The current entries, oldest first, including changes from other tabs. */
  get(): Partial<T>;
  /**
   * Stores an entry as the newest, or removes it when given `undefined`. If storage is full, the
   * change stays in memory and is saved as soon as there is room.
   */
  set<Key extends keyof T>(key: Key, value: T[Key] | undefined): void;
  /** Replaces all the entries, unless storage is full. Returns whether they were stored. */
  replaceAll(entries: Partial<T>): boolean;
  /** Adds all of these entries, or none if storage is full. Returns whether they were stored. */
  addAll(entries: Partial<T>): boolean;
  isValid: EntryValidator;
  useEntries(): Partial<T>;
}

/** A random id, unique across tabs. */
export function createId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

function withChanges<T>(entries: Partial<T>, changes: Map<string, unknown>): Partial<T> {
  const unchanged = Object.entries(entries).filter(([key]) => !changes.has(key));
  const changed = [...changes].filter(([, value]) => value !== undefined);
  return Object.fromEntries([...unchanged, ...changed]) as Partial<T>;
}

/**
 * @param options.isReplaceable Marks data that is easy to do without. Saving any other data asks
 * the browser for persistent storage.
 */
export function createPersistedStore<T>(
  name: string,
  validate: EntryValidator,
  { isReplaceable = false } = {},
): PersistedStore<T> {
  const storage = createSafeStorage(`snake-demo:${name}`, validate);
  const store = createStore(() => storage.read() as Partial<T>);
  /** Changes that aren't in storage yet. They are applied again on top of another tab's changes. */
  const unsaved = new Map<string, unknown>();

  function get(): Partial<T> {
    if (storage.hasChanged()) {
      store.setState(withChanges(storage.read() as Partial<T>, unsaved), true);
    }
    return store.getState();
  }

  function write(entries: Partial<T>): ReturnType<typeof storage.write> {
    const outcome = storage.write(entries);
    if (outcome === 'saved') {
      unsaved.clear();
      reportWriteSucceeded(retryWrite);
      if (!isReplaceable && Object.keys(entries).length) requestPersistentStorage();
    }
    return outcome;
  }

  function retryWrite(): void {
    write(get());
  }

  function replaceAll(entries: Partial<T>): boolean {
    const isSaved = write(entries) === 'saved';
    if (isSaved) store.setState(entries, true);
    return isSaved;
  }

  addEventListener('storage', get);

  return {
    name,
    get,
    set(key, value) {
      if (get()[key] === value) return;
      // Deleting first moves the key to the end.
      unsaved.delete(String(key));
      unsaved.set(String(key), value);
      const entries = withChanges(store.getState(), unsaved);
      if (write(entries) === 'full') reportWriteFailed(retryWrite);
      store.setState(entries, true);
    },
    replaceAll,
    addAll: (added) => replaceAll({ ...get(), ...added }),
    isValid: (value, key) => passesValidator(validate, value, key),
    useEntries: () => useStore(store),
  };
}
