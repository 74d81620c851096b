import { addWork } from '../work/count-work';
import { throwInvalid } from '../errors/checks';
import type { SnakeErrorCode } from '../errors/snake-error';

/** Anything deeper is assumed to be an object that contains itself. */
const MAX_DEPTH = 32;

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || !value) return false;
  // Not a comparison with Object.prototype, which an object from another frame would fail.
  const prototype = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

/**
 * A deep copy. It throws for any value that JSON can't store unchanged. Fields that are
 * `undefined` are left out.
 */
export function copyJson<T>(value: T, name: string, code?: SnakeErrorCode, depth = 0): T {
  addWork(16);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return ((value as number) + 0) as T;
  if (depth < MAX_DEPTH && Array.isArray(value)) {
    return Array.from(value, (item) => copyJson(item, name, code, depth + 1)) as T;
  }
  if (depth === MAX_DEPTH || !isPlainObject(value) || Object.hasOwn(value, '__proto__')) {
    throwInvalid(name, 'plain JSON throughout', value, code, { reason: 'not-json' });
  }

  addWork(24);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    if (value[key] !== undefined) copy[key] = copyJson(value[key], name, code, depth + 1);
  }
  return copy as T;
}
