import { twistNames, type TwistName } from '@snake/core';

/** The twists of `@snake/react/twists`, which load on demand, each with its kinds of piece. */
export const ADDED_TWISTS = {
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

export type AddedTwistName = keyof typeof ADDED_TWISTS;
export type AnyTwistName = TwistName | AddedTwistName;

export const TWIST_NAMES: readonly AnyTwistName[] = [
  ...twistNames,
  ...(Object.keys(ADDED_TWISTS) as AddedTwistName[]),
];

/** The pairs that the library refuses. They are named here so that each language can say why. */
const REFUSED_PAIRS = ['hunger+trail'] as const;

export type RefusedPair = (typeof REFUSED_PAIRS)[number];

export function isAdded(name: string): name is AddedTwistName {
  return Object.hasOwn(ADDED_TWISTS, name);
}

export function findRefusedPair(twists: readonly string[] = []): RefusedPair | undefined {
  return REFUSED_PAIRS.find((pair) => pair.split('+').every((name) => twists.includes(name)));
}

/** The twists with one added, or taken away if it is among them. */
export function toggleTwist(twists: readonly AnyTwistName[], twist: AnyTwistName): AnyTwistName[] {
  return TWIST_NAMES.filter((name) => twists.includes(name) !== (name === twist));
}
