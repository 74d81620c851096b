import { throwInvalid } from '../errors/checks';

/**
 * The seed of a day's game: its date in UTC, so it is the same all over the world.
 *
 * @example
 * const today = createGame({ seed: dailySeed(new Date()) }); // a seed such as '2030-01-31'
 */
export function dailySeed(date: Date): string {
  // Not `instanceof`, which a date from another frame would fail.
  if (!Number.isFinite(date?.getTime?.())) throwInvalid('date', 'a valid Date', date);
  return date.toISOString().split('T')[0]!;
}
