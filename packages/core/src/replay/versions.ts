// Version 1 of the format knows seven twists by name, and stores no version for them.
import { snakeOptionsOf, type ResolvedOptions } from '../options/options';
import type { Replay } from './replay';

/** The text stores an index into this list, so it must never change. */
export const VERSION_1_TWISTS: readonly string[] = [
  'portal',
  'bricks',
  'twin',
  'poison',
  'bonus',
  'drift',
  'peaceful',
];

/** A replay's `twistVersions` field, which is left out if version 1 of the format could do without. */
export function twistVersionsField(
  twists: readonly { name: string; version: number }[],
): Pick<Replay, 'twistVersions'> {
  const listed = twists.filter(
    ({ name, version }) => version > 1 || !VERSION_1_TWISTS.includes(name),
  );
  if (!listed.length) return {};
  return { twistVersions: Object.fromEntries(listed.map(({ name, version }) => [name, version])) };
}

/** The name of an option that version 1 doesn't have, if these options use one. */
export function findVersion2Option(options: ResolvedOptions<string>): string | undefined {
  if (options.food.varieties) return 'food.varieties';
  if (options.food.replace === false) return 'food.replace';
  if (snakeOptionsOf(options).some(({ score }) => score)) return 'a starting score';
  const later = ['twistOptions', 'pieces', 'timeLimitMs', 'lives'].find((name) => name in options);
  return later ?? options.twists.find((name) => !VERSION_1_TWISTS.includes(name));
}
