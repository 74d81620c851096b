import { SnakeError, type SnakeErrorCode } from '../snake-error';

/** Returns a clean copy of a value, or throws an error that names it and says what is accepted. */
export type Check<T> = (value: unknown, name: string, code?: SnakeErrorCode) => T;

function show(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

export function refuse(
  name: string,
  accepted: string,
  value: unknown,
  code: SnakeErrorCode = 'invalid-option',
): never {
  throw new SnakeError(code, `${name} must be ${accepted}, got ${show(value)}`);
}

function range(
  noun: string,
  isKind: (value: unknown) => boolean,
): (min: number, max: number) => Check<number> {
  return (min, max) => (value, name, code) =>
    isKind(value) && (value as number) >= min && (value as number) <= max
      ? (value as number) + 0 // Turns -0, which JSON can't hold, into 0.
      : refuse(name, `${noun} from ${min} to ${max}`, value, code);
}

export const integer = range('an integer', Number.isInteger);
export const number = range('a number', Number.isFinite);

export function oneOf<T>(choices: readonly T[]): Check<T> {
  return (value, name, code) =>
    choices.includes(value as T)
      ? (value as T)
      : refuse(name, `one of ${choices.map(show).join(', ')}`, value, code);
}

export function listOf<T>(check: Check<T>, min: number, max: number): Check<T[]> {
  return (value, name) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? Array.from(value, (item, i) => check(item, `${name}[${i}]`))
      : refuse(name, `a list of ${min} to ${max} items`, value);
}

export function orNone<T, None>(check: Check<T>, none: None): Check<T | None> {
  return (value, name) => (value === null ? none : check(value, name));
}

/** Checks the fields that are given, and refuses unknown ones. */
export function fieldsOf<T>(checks: { [Key in keyof T]-?: Check<T[Key]> }): Check<Partial<T>> {
  const checkKey = oneOf(Object.keys(checks) as (keyof T & string)[]);
  return (value, name) => {
    if (typeof value !== 'object' || !value || Array.isArray(value)) {
      refuse(name || 'options', 'an object', value);
    }
    const fields: Partial<T> = {};
    for (const [given, field] of Object.entries(value)) {
      const key = checkKey(given, `a key of ${name || 'options'}`);
      if (field !== undefined) fields[key] = checks[key](field, name ? `${name}.${key}` : key);
    }
    return fields;
  };
}
