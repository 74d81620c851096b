type Data = Record<string, unknown>;

function isData(value: unknown): value is Data {
  return Array.isArray(value) || {}.toString.call(value) === '[object Object]';
}

/** Compares arrays and objects by value, and the rest by identity. `undefined` counts as left out. */
export function equal(a: unknown, b: unknown): boolean {
  return (
    Object.is(a, b) ||
    (isData(a) &&
      isData(b) &&
      a.length === b.length &&
      Object.keys(a).every((key) => equal(a[key], b[key])) &&
      Object.keys(b).every((key) => key in a || b[key] === undefined))
  );
}
