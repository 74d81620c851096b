import { createStore, useStore } from 'zustand';
import { persist } from 'zustand/middleware';
import {
  createSafeStorage,
  STORAGE_VERSION,
  type Entries,
  type EntryValidator,
} from './safe-storage';

/** Named entries that outlast the page. Each is checked as it loads, apart from the others. */
export interface PersistedStore<T> {
  /** The entries as they are now, with whatever another tab has changed. */
  get(): Partial<T>;
  /** Stores an entry as the newest, or removes it when given `undefined`. */
  set<Key extends keyof T>(key: Key, value: T[Key] | undefined): void;
  /** Stores all of these entries or, if storage won't take them, none. Returns which it was. */
  addAll(entries: Partial<T>): boolean;
  useEntries(): Partial<T>;
}

/** A key that no other tab will choose. */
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
