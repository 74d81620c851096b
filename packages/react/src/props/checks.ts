import { SnakeError, type GameState } from '@snake/core';

type Values = Record<string, unknown>;

/** @param reason What exactly is wrong. Where the core has a reason for the same, it is that one. */
export function refuse(reason: string, message: string, values: Values = {}): never {
  throw new SnakeError('invalid-prop', message, undefined, { reason, values });
}

function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

/**
 * Refuses a value that is given and isn't valid, saying what is accepted.
 *
 * @param details The error's reason, and the values that it has besides `name` and `got`.
 */
export function check(
  name: string,
  value: unknown,
  isValid: unknown,
  accepted: string,
  { reason, ...values }: Values & { reason: string } = { reason: 'wrong-value' },
): void {
  if (value === undefined || isValid) return;
  const got = show(value);
  refuse(reason, `${name} must be ${accepted}, got ${got}`, { name, got, ...values });
}

export function checkType(name: string, value: unknown, type: string): void {
  const isValid = value !== null && typeof value === type;
  check(name, value, isValid, `of type ${type}`, { reason: 'wrong-type', type });
}

export function checkPositive(name: string, value: number | undefined): void {
  const isValid = Number.isFinite(value) && value! > 0;
  check(name, value, isValid, 'a number above 0', { reason: 'not-positive' });
}

export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (choices.includes(value)) return;
  const details = { reason: 'not-a-choice', choices: [...choices] };
  check(name, value, false, `one of ${choices.join(', ')}`, details);
}

export function checkState(state: GameState | undefined): void {
  check('state', state ?? null, state?.options?.cols, 'a state from createGame or reduce');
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
