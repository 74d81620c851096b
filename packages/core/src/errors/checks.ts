import { throwError, type SnakeErrorCode } from './snake-error';

/** Returns a clean copy of a value, or throws an error that names it and says what is accepted. */
export type Check<T> = (value: unknown, name: string, code?: SnakeErrorCode) => T;

export function formatValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 64));
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

/** @param details The error's reason, and the values that it has besides `name` and `got`. */
export function throwInvalid(
  name: string,
  accepted: string,
  value: unknown,
  code: SnakeErrorCode = 'invalid-option',
  { reason, ...values }: { reason: string; [value: string]: unknown } = { reason: 'wrong-value' },
): never {
  const got = formatValue(value);
  throwError(code, reason, `${name} must be ${accepted}, got ${got}`, { name, got, ...values });
}

export function checkLimit(name: string, value: number, max: number): void {
  if (value <= max) return;
  throwInvalid(name, `at most ${max}`, Math.ceil(value), 'too-large', {
    reason: 'past-limit',
    max,
  });
}

function range(
  noun: string,
  isKind: (value: unknown) => boolean,
  min: number,
  max: number,
): Check<number> {
  return (value, name, code) =>
    isKind(value) && (value as number) >= min && (value as number) <= max
      ? (value as number) + 0 // Turns -0, which JSON can't hold, into 0.
      : throwInvalid(name, `${noun} from ${min} to ${max}`, value, code, {
          reason: 'out-of-range',
          min,
          max,
        });
}

export function integer(min: number, max: number): Check<number> {
  return range('an integer', Number.isInteger, min, max);
}

export function number(min: number, max: number): Check<number> {
  return range('a number', Number.isFinite, min, max);
}

export function text(maxLength: number): Check<string> {
  return (value, name, code) =>
    typeof value === 'string' && value.length > 0 && value.length <= maxLength
      ? value
      : throwInvalid(name, `a string of 1 to ${maxLength} characters`, value, code);
}

export function oneOf<T>(choices: readonly T[]): Check<T> {
  return (value, name, code) =>
    choices.includes(value as T)
      ? (value as T)
      : throwInvalid(name, `one of ${choices.map(formatValue).join(', ')}`, value, code, {
          reason: 'not-a-choice',
          choices: [...choices],
        });
}

export function listOf<T>(check: Check<T>, min: number, max: number): Check<T[]> {
  return (value, name, code) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? Array.from(value, (item, i) => check(item, `${name}[${i}]`, code))
      : throwInvalid(name, `a list of ${min} to ${max} items`, value, code, {
          reason: 'wrong-list',
          min,
          max,
        });
}

export function nullAs<T, None>(check: Check<T>, none: None): Check<T | None> {
  return (value, name) => (value === null ? none : check(value, name));
}

export function checkObject(value: unknown, name: string, code?: SnakeErrorCode): object {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? value : throwInvalid(name, 'an object', value, code);
}

/** Checks the fields that are given or `required`, and refuses unknown ones. */
export function fieldsOf<T>(
  checks: { [Key in keyof T]-?: Check<T[Key]> },
  required: (keyof T & string)[] = [],
): Check<T> {
  const checkKey = oneOf(Object.keys(checks) as (keyof T & string)[]);
  return (value, name) => {
    const given = checkObject(value, name || 'options') as T;
    const fields = {} as T;
    for (const unchecked of [...required, ...Object.keys(given as object)]) {
      const key = checkKey(unchecked, `a key of ${name || 'options'}`);
      if (given[key] === undefined && !required.includes(key)) continue;
      fields[key] = checks[key](given[key], name ? `${name}.${key}` : key);
    }
    return fields;
  };
}
