/** The pieces of generated code that give a board its rules. */
export interface CodeParts {
  /** Lines above the component. */
  data?: string[];
  /** Lines inside the component, before `return`. */
  steps?: string[];
  props: string[];
}

/** An array whose code is longer than this is written with one item on each line. */
const LINE = 70;

function quote(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;
}

/** Formats a value as a JavaScript literal. */
export function toSourceLiteral(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `[${value.map(toSourceLiteral).join(', ')}]`;
  if (typeof value !== 'object' || !value) return `${value}`;
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(
      ([name, field]) =>
        `${/^[a-z]\w*$/i.test(name) ? name : quote(name)}: ${toSourceLiteral(field)}`,
    );
  return fields.length ? `{ ${fields.join(', ')} }` : '{}';
}

export function writeProps(props: object): string[] {
  return Object.entries(props).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return name;
    if (typeof value === 'string' && /^[\w -]*$/.test(value)) return `${name}="${value}"`;
    const text = toSourceLiteral(value);
    if (!Array.isArray(value) || text.length <= LINE) return `${name}={${text}}`;
    return [`${name}={[`, ...indent(value.map((item) => `${toSourceLiteral(item)},`)), ']}'];
  });
}

export function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
