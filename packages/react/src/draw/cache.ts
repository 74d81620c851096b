/** A cache that drops its oldest entry when it is full. */
export function createCache<Key, Value>(limit: number): (key: Key, create: () => Value) => Value {
  const entries = new Map<Key, Value>();
  return (key, create) => {
    if (!entries.has(key)) {
      if (entries.size >= limit) entries.delete(entries.keys().next().value!);
      entries.set(key, create());
    }
    return entries.get(key)!;
  };
}
