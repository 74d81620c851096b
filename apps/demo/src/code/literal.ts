/** A value as it is written in code. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || !value) return `${value}`;
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `${name}: ${literal(field)}`);
  return fields.length ? `{ ${fields.join(', ')} }` : '{}';
}

export function writeProps(props: object): string[] {
  return Object.entries(props).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return name;
    return typeof value === 'string' ? `${name}="${value}"` : `${name}={${literal(value)}}`;
  });
}

export function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
