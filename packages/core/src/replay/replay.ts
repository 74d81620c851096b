import type { Direction } from '../board/direction';
import type { GameOptions } from '../options/options';
import type { TwistName } from '../options/twist-names';

/** A `turn` action, and how many ticks had been played when it was sent. */
export type ReplayTurn = readonly [tick: number, direction: Direction, player: number];

export type TwistVersions = Readonly<Record<string, number>>;

/** A game as plain JSON. The replay of an unfinished game is a saved game. */
export interface Replay<Name extends string = TwistName> {
  /** The version of the rules that it was played by. */
  version: 1 | 2;
  options: GameOptions<Name>;
  /** In the order sent. Those at the last tick are still waiting. */
  turns: readonly ReplayTurn[];
  ticks: number;
  /** The version of each twist that isn't built in, if it has any. */
  twistVersions?: TwistVersions;
}
