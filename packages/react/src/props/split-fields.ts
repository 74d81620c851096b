/** Splits an object into the fields with these names and the rest. `undefined` fields are dropped. */
export function splitFields(
  fields: object,
  names: readonly string[],
): [named: object, others: object] {
  const named: Record<string, unknown> = {};
  const others: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) (names.includes(name) ? named : others)[name] = value;
  }
  return [named, others];
}
