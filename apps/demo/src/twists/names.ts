import { twistNames, type TwistName } from '@snake/core';

/** The twists of `@snake/react/twists`, which load on demand, each with its kinds of piece. */
export const LAZY_TWISTS = {
  weave: [],
  mirror: ['reflection', 'pivot'],
  locks: ['lock', 'key'],
  crates: ['crate', 'target'],
  layers: [],
  mines: ['mine', 'blast'],
  statues: ['statue'],
  lantern: [],
  thorns: [],
  arrows: ['arrow'],
  hedges: ['hedge'],
  magnet: [],
  gates: ['gate'],
  bridges: ['bridge'],
  shrink: ['closing'],
  hunger: [],
  powerups: ['shield', 'hourglass', 'scissors'],
  trail: [],
} satisfies Record<string, string[]>;

export type LazyTwistName = keyof typeof LAZY_TWISTS;
export type AnyTwistName = TwistName | LazyTwistName;

export const TWIST_NAMES: readonly AnyTwistName[] = [
  ...twistNames,
  ...(Object.keys(LAZY_TWISTS) as LazyTwistName[]),
];

/**
 * Pairs of twists that the library rejects. They are listed here so that the reason can be
 * translated.
 */
const INCOMPATIBLE_PAIRS = ['hunger+trail'] as const;

export type IncompatiblePair = (typeof INCOMPATIBLE_PAIRS)[number];

export function isLazyTwist(name: string): name is LazyTwistName {
  return Object.hasOwn(LAZY_TWISTS, name);
}

export function findIncompatiblePair(twists: readonly string[] = []): IncompatiblePair | undefined {
  return INCOMPATIBLE_PAIRS.find((pair) => pair.split('+').every((name) => twists.includes(name)));
}

/** Adds the twist to the list, or removes it if it is already there. */
export function toggleTwist(twists: readonly AnyTwistName[], twist: AnyTwistName): AnyTwistName[] {
  return TWIST_NAMES.filter((name) => twists.includes(name) !== (name === twist));
}
