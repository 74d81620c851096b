import { useState } from 'react';

export interface RemovableEntry<T> {
  key: string;
  value: T;
  isRemoved: boolean;
  /** Removes the entry, or restores it if it was removed. */
  toggle: () => void;
}

interface Removal<T> {
  index: number;
  key: string;
  value: T;
  restore: () => void;
}

/**
 * A list whose entries can be removed. A removed entry keeps its row while the list is shown, so that
 * it can be restored and no other row moves under the pointer.
 *
 * @param remove Removes an entry from storage, and returns a function that restores it.
 */
export function useRemovableEntries<T>(
  entries: [key: string, value: T][],
  remove: (key: string, value: T) => () => void,
): RemovableEntry<T>[] {
  const [removals, setRemovals] = useState<Removal<T>[]>([]);
  const stored = new Map(entries);

  const rows = entries.filter(([key]) => !removals.some((removal) => removal.key === key));
  for (const { index, key, value } of removals.toSorted((a, b) => a.index - b.index)) {
    rows.splice(index, 0, [key, stored.get(key) ?? value]);
  }

  return rows.map(([key, value], index) => {
    const isRemoved = !stored.has(key);
    function toggle(): void {
      if (isRemoved) return removals.find((removal) => removal.key === key)!.restore();
      const others = removals.filter((removal) => removal.key !== key);
      setRemovals([...others, { index, key, value, restore: remove(key, value) }]);
    }
    return { key, value, isRemoved, toggle };
  });
}
