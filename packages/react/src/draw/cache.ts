/** A cache that forgets its oldest entry when it is full. */
export function createCache<Key, Value>(limit: number): (key: Key, make: () => Value) => Value {
  const made = new Map<Key, Value>();
  return (key, make) => {
    if (!made.has(key)) {
      if (made.size >= limit) made.delete(made.keys().next().value!);
      made.set(key, make());
    }
    return made.get(key)!;
  };
}
