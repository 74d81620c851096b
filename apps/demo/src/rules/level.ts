import type { GameOptions } from '@snake/core';
import { LAZY_TWISTS, isLazyTwist, type AnyTwistName } from '../twists/names';
import { decodeReplay } from '../twists/decoding-engine';

export const MAX_LEVEL_NAME = 60;

/**
 * Caches the last level. It is read many times in each render, and a large one is slow to decode.
 */
let last: { code: string; options: GameOptions<AnyTwistName> } | undefined;

/** Decodes a level's options. The seed 0 means that each game gets a random seed. */
export function levelOptions(code: string): GameOptions<AnyTwistName> {
  if (last?.code !== code) {
    const { seed, ...options } = decodeReplay(code).options as GameOptions<AnyTwistName>;
    last = { code, options: seed === 0 ? options : { seed, ...options } };
  }
  return last.options;
}

/** Drops the pieces whose twist has been switched off in the settings. */
export function filterEnabledPieces(options: GameOptions<AnyTwistName>): GameOptions['pieces'] {
  const kinds = (options.twists ?? [])
    .filter(isLazyTwist)
    .flatMap<string>((name) => LAZY_TWISTS[name]);
  return options.pieces?.filter(({ kind }) => kinds.includes(kind));
}
