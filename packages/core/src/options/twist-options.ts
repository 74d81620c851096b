import { checkObject, integer, oneOf, throwInvalid } from '../errors/checks';
import { throwError } from '../errors/snake-error';
import { copyJson } from './copy-json';
import { MAX_TWIST_OPTIONS_TEXT } from './limits';
import type { ResolvedOptions } from './options';

type Fields = Record<string, unknown>;

function jsonTypeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** JSON with every object's keys sorted, so that equal values give equal text. */
function toSortedJson(value: unknown): string {
  return JSON.stringify(value, (_, item: Fields) => {
    if (jsonTypeOf(item) !== 'object') return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Checks one twist's options against its defaults, and returns those that differ from them. */
function findChangedOptions(defaults: Fields, given: unknown, name: string): [string, unknown][] {
  const entries = Object.entries(checkObject(given, name));
  for (const [key, value] of entries) {
    oneOf(Object.keys(defaults))(key, `a key of ${name}`);
    const type = jsonTypeOf(defaults[key]);
    if (type === 'null' || type === jsonTypeOf(value)) continue;
    const details = { reason: 'wrong-type', type };
    throwInvalid(`${name}.${key}`, `of type ${type}`, value, 'invalid-option', details);
  }
  return entries.filter(([key, value]) => toSortedJson(value) !== toSortedJson(defaults[key]));
}

/** The `twistOptions` of `state.options`, or `undefined` if every option has its default. */
export function resolveTwistOptions(
  twists: readonly { name: string; options?: unknown }[],
  unchecked: unknown,
): ResolvedOptions['twistOptions'] {
  const given = copyJson(checkObject(unchecked, 'twistOptions'), 'twistOptions');
  const changed = Object.entries(given).flatMap(([name, options]) => {
    const twist = twists.find((one) => one.name === name);
    if (!twist?.options) {
      const problem = twist ? 'takes no options' : "isn't among twists";
      const message = `twistOptions has options for the twist "${name}", which ${problem}`;
      throwError('invalid-option', 'unused-twist-options', message, { twist: name });
    }
    const entries = findChangedOptions(twist.options as Fields, options, `twistOptions.${name}`);
    return entries.length ? [[name, Object.fromEntries(entries)]] : [];
  });
  if (!changed.length) return undefined;

  const json = toSortedJson(Object.fromEntries(changed));
  integer(0, MAX_TWIST_OPTIONS_TEXT)(json.length, 'the length of twistOptions as JSON');
  return JSON.parse(json);
}
