import type { TwistEvent } from '../entities/events';
import type { TwistTraits } from '../entities/twist-traits';
import type { GameState } from '../state/game-state';
import type { Twist, TwistNameOf } from '../twist-api/twist';

/** One of a game's twists, as `selectTwists` gives it. */
export interface TwistInfo {
  name: string;
  /** Its rule in one line. */
  label: string;
  traits: TwistTraits;
}

type AnyName<T> = unknown extends T ? string : TwistNameOf<T>;
type DataOf<T, Name> = unknown extends T
  ? unknown
  : T extends Twist<infer Own, infer Data>
    ? Name extends Own
      ? Data
      : never
    : never;

/**
 * The twists that are on, in the order in which they run.
 *
 * @example
 * const rules = selectTwists(state).map((twist) => twist.label);
 */
export function selectTwists(state: GameState): TwistInfo[] {
  return state.twists.map(({ name, label, traits }) => ({ name, label, traits }));
}

/**
 * What a twist keeps in the state, or `undefined` if it isn't on. Don't change it. It has its type
 * if the state comes from an engine, or if the twist itself is given in place of its name.
 *
 * @example
 * selectTwistData(state, 'acme/combo'); // { streak: 0 }
 */
export function selectTwistData<Data>(
  state: GameState,
  twist: Twist<string, Data>,
): Data | undefined;
export function selectTwistData<T, Name extends AnyName<T>>(
  state: GameState<T>,
  name: Name,
): DataOf<T, Name> | undefined;
export function selectTwistData(state: GameState, twist: Twist | string): unknown {
  const wanted = typeof twist === 'string' ? twist : twist.name;
  return state.twists.find(({ name }) => name === wanted)?.data;
}

/**
 * What the twists emitted on the last tick. Other actions leave it as it is.
 *
 * @example
 * if (selectTwistEvents(state).some((event) => event.type === 'blast')) shake();
 */
export function selectTwistEvents(state: GameState): TwistEvent[] {
  return state.twistEvents;
}
