import { checkObject, fieldsOf, listOf, type Check } from '@snake/core/checks';

/** The `code` of every error about a prop, or about a hook's option that isn't a rule. */
export const INVALID_PROP = 'invalid-prop';

const MAX_LIST_LENGTH = 100;

/** Runs each check on the prop with its name, unless that prop is `undefined`. */
export function checkProps<Props extends object>(
  props: Props,
  checks: { [Name in keyof Props]?: Check<unknown> },
): void {
  for (const name in checks) {
    if (props[name] !== undefined) checks[name]!(props[name], name, INVALID_PROP);
  }
}

/** The same check for each of these keys, to pass to `fieldsOf`. */
export function forKeys<T>(keys: readonly string[], check: Check<T>): Record<string, Check<T>> {
  return Object.fromEntries(keys.map((key) => [key, check]));
}

/** Accepts an object with any keys, and runs the same check on each value. */
export function recordOf<T>(check: Check<T>): Check<Record<string, T>> {
  return (value, name, code) =>
    fieldsOf(forKeys(Object.keys(checkObject(value, name, code)), check))(value, name, code);
}

/** Also accepts `null` and `undefined`. */
export function nullable<T>(check: Check<T>): Check<T | undefined> {
  return (value, name, code) =>
    value === null || value === undefined ? undefined : check(value, name, code);
}

/** Accepts a list with an entry for each player. An entry may be `null`. */
export function perPlayer<T>(check: Check<T>): Check<(T | undefined)[]> {
  return listOf(nullable(check), 0, MAX_LIST_LENGTH);
}
