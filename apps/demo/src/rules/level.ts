import type { GameOptions } from '@snake/core';
import { LAZY_TWISTS, isLazyTwist, type AnyTwistName } from '../twists/names';
import { decodeReplay } from '../twists/decoding-engine';

export const MAX_LEVEL_NAME = 60;

/** One level is asked for many times over as its screen renders, and a large one is dear to read. */
let last: { code: string; options: GameOptions<AnyTwistName> } | undefined;

/** All the rules in a level's code. The seed 0 stands for none: a fresh one in each game. */
export function levelOptions(code: string): GameOptions<AnyTwistName> {
  if (last?.code !== code) {
    const { seed, ...options } = decodeReplay(code).options as GameOptions<AnyTwistName>;
    last = { code, options: seed === 0 ? options : { seed, ...options } };
  }
  return last.options;
}

/** The listed pieces whose twists are on. A setting may have switched the others' off. */
export function filterEnabledPieces(options: GameOptions<AnyTwistName>): GameOptions['pieces'] {
  const kinds = (options.twists ?? [])
    .filter(isLazyTwist)
    .flatMap<string>((name) => LAZY_TWISTS[name]);
  return options.pieces?.filter(({ kind }) => kinds.includes(kind));
}
