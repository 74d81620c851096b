import { toKind, type Kind } from '../entities/kinds';
import { copyJson } from '../options/copy-json';
import { findTwists } from '../options/find-twists';
import type { GameState, TwistState } from '../state/game-state';
import type { Twist } from '../twist-api/twist';

/** The version to play, by twist name. A twist that isn't listed plays its newest. */
export type TwistVersions = Readonly<Record<string, number>>;

export function kindsOf({ name: twist, foods = {}, pieces = {} }: Twist): Kind[] {
  return [
    ...Object.entries(foods).map(([name, kind]) => ({ ...toKind('food', name, kind), twist })),
    ...Object.entries(pieces).map(([name, kind]) => ({ ...toKind('piece', name, kind), twist })),
  ];
}

function createTwistState(twist: Twist, version = twist.version): TwistState {
  const { name, label = name, traits = {}, data = {} } = twist;
  return copyJson({ name, version, label, traits, data, draws: 0, pace: 1, lights: null }, name);
}

/** Copies what the twists declare into a new state, so that selectors and bots need no engine. */
export function addTwists(
  known: readonly Twist[],
  state: GameState,
  versions: TwistVersions,
): void {
  const twists = findTwists(known, state.options.twists);
  state.twists = twists.map((twist) => createTwistState(twist, versions[twist.name]));
  state.kinds.push(...twists.flatMap(kindsOf));
  state.hasSolidPieces ||= state.kinds.some(({ solid }) => solid);
}
