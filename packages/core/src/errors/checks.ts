// The functions with which every Snake package checks its input, so that all errors read alike.
import { throwError, type SnakeErrorCode } from './snake-error';

/**
 * Returns a clean copy of a value, or throws an error that names it and says what is accepted.
 * The error's code is `'invalid-option'` unless another is given.
 */
export type Check<T> = (value: unknown, name: string, code?: SnakeErrorCode) => T;

/** A short description of any value, for an error message. */
export function formatValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 64));
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

/**
 * Throws "`name` must be `accepted`, got `value`".
 *
 * @param details The error's `reason`, and its `values` other than `name` and `got`.
 */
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

/** Throws `too-large` if the value is above `max`. */
export function checkLimit(name: string, value: number, max: number): void {
  if (value <= max) return;
  const details = { reason: 'past-limit', max };
  throwInvalid(name, `at most ${max}`, Math.ceil(value), 'too-large', details);
}

function inRange(
  noun: string,
  hasRightType: (value: unknown) => boolean,
  min: number,
  max: number,
): Check<number> {
  return (value, name, code) =>
    hasRightType(value) && (value as number) >= min && (value as number) <= max
      ? (value as number) + 0 // Turns -0, which JSON can't hold, into 0.
      : throwInvalid(name, `${noun} from ${min} to ${max}`, value, code, {
          reason: 'out-of-range',
          min,
          max,
        });
}

export function integer(min: number, max: number): Check<number> {
  return inRange('an integer', Number.isInteger, min, max);
}

export function number(min: number, max: number): Check<number> {
  return inRange('a number', Number.isFinite, min, max);
}

export const checkPositive: Check<number> = (value, name, code) =>
  Number.isFinite(value) && (value as number) > 0
    ? (value as number)
    : throwInvalid(name, 'a number above 0', value, code, { reason: 'not-positive' });

export function text(maxLength: number): Check<string> {
  return (value, name, code) =>
    typeof value === 'string' && value.length > 0 && value.length <= maxLength
      ? value
      : throwInvalid(name, `a string of 1 to ${maxLength} characters`, value, code);
}

/** Accepts a value for which `typeof` gives `type`, but never `null`. */
export function ofType<T>(type: string): Check<T> {
  return (value, name, code) =>
    value !== null && typeof value === type
      ? (value as T)
      : throwInvalid(name, `of type ${type}`, value, code, { reason: 'wrong-type', type });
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

/** Also accepts `null`, and returns `replacement` for it. */
export function nullAs<T, Replacement>(
  check: Check<T>,
  replacement: Replacement,
): Check<T | Replacement> {
  return (value, name, code) => (value === null ? replacement : check(value, name, code));
}

/** Also accepts `undefined`. */
export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value, name, code) => (value === undefined ? value : check(value, name, code));
}

export function checkObject(value: unknown, name: string, code?: SnakeErrorCode): object {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? value : throwInvalid(name, 'an object', value, code);
}

/**
 * Checks an object field by field. An unknown key is an error. A field that is `undefined` is left
 * out of the copy, unless it is `required`.
 */
export function fieldsOf<T>(
  checks: { [Key in keyof T]-?: Check<T[Key]> },
  required: (keyof T & string)[] = [],
): Check<T> {
  const checkKey = oneOf(Object.keys(checks) as (keyof T & string)[]);
  return (value, name, code) => {
    const given = checkObject(value, name || 'options', code) as T;
    const fields = {} as T;
    for (const unchecked of [...required, ...Object.keys(given as object)]) {
      const key = checkKey(unchecked, `a key of ${name || 'options'}`, code);
      if (given[key] === undefined && !required.includes(key)) continue;
      fields[key] = checks[key](given[key], name ? `${name}.${key}` : key, code);
    }
    return fields;
  };
}
