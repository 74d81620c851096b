type Fields = Record<string, unknown>;

/** Stops the recursion on a circular value. No real prop is nested this deeply. */
const MAX_DEPTH = 64;

/**
 * Whether an object can be compared by its fields. A class instance without any may have private
 * ones.
 */
function isRecord(value: object): value is Fields {
  const prototype: object | null = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || !prototype) return true;
  // A plain object from an iframe has that frame's own `Object.prototype`.
  const showsFields = !Object.getPrototypeOf(prototype) || Object.keys(value).length > 0;
  return showsFields && Object.prototype.toString.call(value) === '[object Object]';
}

function equalFields(a: Fields, b: Fields, depth: number): boolean {
  for (const key in a) if (!equal(a[key], b[key], depth)) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  return true;
}

/**
 * Matches entries by key. A key that is a new object can't be looked up, so it is matched by
 * position.
 */
function equalEntries(a: Map<unknown, unknown>, b: Map<unknown, unknown>, depth: number): boolean {
  const others = [...b];
  return (
    a.size === b.size &&
    [...a].every(([key, value], place) =>
      b.has(key) ? equal(value, b.get(key), depth) : equal([key, value], others[place], depth),
    )
  );
}

/**
 * Compares arrays, objects, Sets, Maps and Dates by value, and the rest by identity. A field that
 * is `undefined` counts as left out.
 */
export function equal(a: unknown, b: unknown, depth = 0): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || depth > MAX_DEPTH) return false;
  const deeper = depth + 1;

  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => equal(item, b[index], deeper));
  }
  if (isRecord(a) && isRecord(b)) return equalFields(a, b, deeper);
  if (a instanceof Map && b instanceof Map) return equalEntries(a, b, deeper);
  if (a instanceof Set && b instanceof Set) {
    return equalEntries(new Map(a.entries()), new Map(b.entries()), deeper);
  }
  return a instanceof Date && b instanceof Date && Object.is(a.getTime(), b.getTime());
}

/** The last value if the next is equal to it, so that identity tells whether anything changed. */
export function keepIfEqual<T>(last: T | undefined, next: T): T {
  return equal(last, next) ? (last as T) : next;
}
