/** What the rules, the bots and other twists need to know about a twist without running it. */
export interface TwistTraits {
  /** It saves every snake from dying, so a game of several snakes needs a goal to end. */
  deathless?: boolean;
  /** It can make a snake shorter. */
  shortens?: boolean;
  /** It shortens a snake that can't move, so a dead end doesn't trap a snake for ever. */
  frees?: boolean;
  /** A meal swaps the head and the tail. */
  reverses?: boolean;
  /** It moves food. */
  movesFood?: boolean;
  /** Tails never move. */
  keepsTail?: boolean;
  /** It never cuts off part of the board, so the rules needn't check that new food can be reached. */
  keepsRoutes?: boolean;
  /** Its traits and kinds describe everything that can harm a snake, so bots needn't simulate moves. */
  predictable?: boolean;
  /** How many foods it adds to each one that is served. */
  extraFoods?: number;
  /** How many obstacles it adds for each food that is served. */
  obstacles?: number;
}
