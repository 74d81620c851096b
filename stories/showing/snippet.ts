/** Parameters that show this code, for a story whose props can't be printed as they were written. */
export function snippet(code: string): object {
  return { docs: { source: { code, language: 'tsx' } } };
}
