import { createStore, useStore } from 'zustand';
import { persist } from 'zustand/middleware';
import {
  createSafeStorage,
  STORAGE_VERSION,
  type Entries,
  type EntryValidator,
} from './safe-storage';

/** Key-value entries in `localStorage`. Each entry is validated separately when it loads. */
export interface PersistedStore<T> {
  /** The current entries, including changes from other tabs. */
  get(): Partial<T>;
  /** Stores an entry as the newest, or removes it when given `undefined`. */
  set<Key extends keyof T>(key: Key, value: T[Key] | undefined): void;
  /** Stores all of these entries, or none if storage is full. Returns whether they were stored. */
  addAll(entries: Partial<T>): boolean;
  useEntries(): Partial<T>;
}

/** A random id, unique across tabs. */
export function createId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function createPersistedStore<T>(subject: string, check: EntryValidator): PersistedStore<T> {
  const name = `snake-demo:${subject}`;
  const storage = createSafeStorage<Partial<T>>(name, check);
  const store = createStore<Entries<Partial<T>>>()(
    persist(() => ({ entries: {} }), { name, version: STORAGE_VERSION, storage }),
  );

  function get(): Partial<T> {
    if (storage.hasChanged()) void store.persist.rehydrate();
    return store.getState().entries;
  }

  addEventListener('storage', get);

  return {
    get,
    set(key, value) {
      const entries = { ...get() };
      if (entries[key] === value) return;
      delete entries[key];
      if (value !== undefined) entries[key] = value;
      store.setState({ entries });
    },
    addAll(added) {
      const entries = get();
      store.setState({ entries: { ...entries, ...added } });
      if (storage.isSaved()) return true;
      store.setState({ entries });
      return false;
    },
    useEntries: () => useStore(store, ({ entries }) => entries),
  };
}
