/** Whether an option is left out, or is a list or an object with nothing in it. */
export function isEmpty(value: unknown): boolean {
  const items = value ?? [];
  return typeof items === 'object' && Object.values(items).every((item) => item === undefined);
}
