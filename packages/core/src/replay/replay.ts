import type { Direction } from '../board/direction';
import type { GameOptions, TwistName } from '../options/options';
import type { TwistVersions } from '../twist-runtime/add-twists';

/** A `turn` action, and how many ticks had been played when it was sent. */
export type ReplayTurn = readonly [tick: number, direction: Direction, player: number];

/** A game as plain JSON. The replay of an unfinished game is a saved game. */
export interface Replay<Name extends string = TwistName> {
  /** The version of the rules that it was played by. */
  version: 1 | 2;
  options: GameOptions<Name>;
  /** In the order sent. Turns sent after the last tick are still queued. */
  turns: readonly ReplayTurn[];
  ticks: number;
  /** The version of each twist that it uses. The default twists are left out while at version 1. */
  twistVersions?: TwistVersions;
}
