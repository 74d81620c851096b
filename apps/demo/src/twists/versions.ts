import type { Twist } from '@snake/core';

/** The newest version of each twist that has more than one. */
export const NEWEST_VERSIONS: Readonly<Record<string, number>> = { crates: 2, locks: 2, mirror: 2 };

/**
 * The same twists, set to start new games in version 1. Campaign stages and daily mixes must play as
 * they were released, since stars and records depend on it.
 */
export function pinToVersion1(twists: readonly Twist[]): Twist[] {
  return twists.map((twist) => (twist.version > 1 ? { ...twist, version: 1 } : twist));
}
