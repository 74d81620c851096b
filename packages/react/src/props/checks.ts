import { SnakeError } from '@snake/core';

export function refuse(message: string): never {
  throw new SnakeError('invalid-prop', message);
}

/** Refuses a value that is given and isn't valid, saying what is accepted. */
export function check(name: string, value: unknown, isValid: unknown, accepted: string): void {
  if (value === undefined || isValid) return;
  const shown = typeof value === 'string' ? `"${value}"` : value;
  const got = Object(value) === value ? `a value of type ${typeof value}` : String(shown);
  refuse(`${name} must be ${accepted}, got ${got}`);
}

export function checkType(name: string, value: unknown, type: string): void {
  check(name, value, value !== null && typeof value === type, `of type ${type}`);
}

export function checkPositive(name: string, value: number | undefined): void {
  check(name, value, Number.isFinite(value) && value! > 0, 'a number above 0');
}

export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  check(name, value, choices.includes(value), `one of ${choices.join(', ')}`);
}

/** The fields that are given, after refusing any that isn't among `keys`. */
export function givenFields<T extends object>(
  name: string,
  fields: T | undefined,
  keys: readonly string[],
  type?: string,
): T {
  checkType(name, fields, 'object');
  const entries = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries) {
    checkChoice(`a key of ${name}`, key, keys);
    if (type) checkType(`${name}.${key}`, value, type);
  }
  return Object.fromEntries(entries) as T;
}
