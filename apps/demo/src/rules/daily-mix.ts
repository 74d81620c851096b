import type { GameOptions } from '@snake/core';
import type { AnyTwistName } from '../twists/names';
import { DAY_MS } from './daily';

/**
 * One mix a day, in a cycle that starts on 1 January 1970. Old links and records depend on this
 * list, so it must never change.
 */
export const DAILY_MIXES: readonly (readonly AnyTwistName[])[] = [
  ['mirror', 'bonus'],
  ['locks', 'portal', 'drift'],
  ['weave', 'magnet'],
  ['mines', 'powerups', 'twin'],
  ['crates', 'bridges'],
  ['lantern', 'bonus', 'magnet'],
  ['statues', 'layers', 'poison'],
  ['gates', 'thorns'],
  ['shrink', 'powerups', 'bricks', 'drift'],
  ['peaceful', 'crates', 'portal'],
  ['arrows', 'magnet'],
  ['hunger', 'portal', 'bridges'],
  ['trail', 'bridges', 'layers'],
  ['hedges', 'bonus'],
  ['mirror', 'lantern', 'powerups'],
  ['locks', 'mines'],
  ['weave', 'statues', 'twin', 'bonus'],
  ['thorns', 'drift', 'powerups'],
  ['gates', 'bricks', 'magnet'],
  ['shrink', 'layers'],
  ['hunger', 'crates', 'powerups'],
  ['peaceful', 'locks', 'lantern', 'bonus'],
  ['arrows', 'portal', 'poison'],
  ['trail', 'weave'],
  ['hedges', 'gates', 'powerups'],
  ['twin', 'thorns'],
  ['mines', 'magnet', 'layers', 'bonus'],
  ['statues', 'portal'],
  ['mirror', 'weave', 'poison'],
  ['bridges', 'bricks', 'locks'],
  ['shrink', 'hunger'],
  ['lantern', 'crates'],
  ['peaceful', 'drift', 'gates'],
  ['arrows', 'twin', 'bridges'],
  ['trail', 'portal', 'magnet', 'powerups'],
  ['hedges', 'layers', 'drift'],
  ['thorns', 'locks', 'bonus'],
  ['mines', 'bricks'],
  ['mirror', 'shrink', 'magnet'],
  ['hunger', 'weave', 'poison', 'gates'],
  ['statues', 'crates', 'powerups'],
  ['lantern', 'twin'],
  ['peaceful', 'mirror', 'arrows'],
  ['trail', 'gates', 'bonus'],
  ['hedges', 'portal'],
  ['poison', 'thorns', 'bridges'],
  ['mines', 'lantern', 'drift'],
  ['layers', 'locks', 'hunger', 'twin'],
  ['shrink', 'statues'],
  ['arrows', 'weave', 'bricks'],
];

/**
 * The time limit of a mix with `peaceful`. Without one the game would never end, or count for the
 * streak.
 */
export const PEACEFUL_MIX_MS = 90_000;

export function dailyMixOptions(day: string): GameOptions<AnyTwistName> {
  const twists = DAILY_MIXES.at((Date.parse(day) / DAY_MS) % DAILY_MIXES.length)!;
  const options = { seed: day, twists };
  return twists.includes('peaceful') ? { ...options, timeLimitMs: PEACEFUL_MIX_MS } : options;
}
