/** What bots, other twists and the limits on replays need to know about a twist. */
export interface TwistTraits {
  /** It spares every snake, so a game of several needs a goal to end. */
  deathless?: boolean;
  /** It can make a snake shorter. */
  shortens?: boolean;
  /** It shortens a snake that only waits, so a dead end doesn't hold one for good. */
  frees?: boolean;
  /** A meal swaps head and tail. */
  reverses?: boolean;
  /** Food doesn't stay where it was put. */
  movesFood?: boolean;
  /** Tails never move. */
  keepsTail?: boolean;
  /** Its traits and kinds describe everything that can harm a snake, so bots needn't simulate moves. */
  predictable?: boolean;
  /** How many foods it adds to each one that is served. */
  extraFoods?: number;
  /** How many times it calls `pickObstacleCell` for each food that is served. */
  obstacles?: number;
  /** The most that its other work adds to a tick, for each snake, in plain ticks. @default 10 */
  cost?: number;
}
