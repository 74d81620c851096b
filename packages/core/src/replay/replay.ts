import type { Direction } from '../board/direction';
import type { GameOptions } from '../options/options';

/** A `turn` action, and how many ticks had been played when it was sent. */
export type ReplayTurn = readonly [tick: number, direction: Direction, player: number];

/** A game as plain JSON. The replay of an unfinished game is a saved game. */
export interface Replay {
  /** The version of the rules that it was played by. */
  version: 1;
  options: GameOptions;
  /** In the order sent. Those at the last tick are still waiting. */
  turns: readonly ReplayTurn[];
  ticks: number;
}
