import type { Direction } from '../board/direction';
import type { Cell, Spot } from '../board/geometry';
import type { Grid } from '../board/grid';
import type { ResolvedOptions } from '../options/options';

/** Where a game stands. Only a lone snake's game ends as `won`. */
export type Status = 'ready' | 'playing' | 'paused' | 'over' | 'won';

/** What killed a snake. */
export type Cause = 'wall' | 'self' | 'snake' | 'order' | 'poison';

/** Something to eat. Every kind but `apple` comes from the twist of the same name. */
export interface Food extends Cell {
  kind: 'apple' | 'portal' | 'poison' | 'bonus';
  /** With `food.ordered`: its place in the order, from 1. */
  number?: number;
  /** On a portal: a number that only it and its other end have. */
  pair?: number;
  /** On a bonus: the tick on which it vanishes. */
  expires?: number;
  /** With the `drift` twist: the way it moves. */
  heading?: Direction;
}

/** Something that a tick caused. */
export type GameEvent =
  | { type: 'eat'; player: number; food: Food }
  | { type: 'die'; player: number; cause: Cause }
  | { type: 'win'; player: number };

export interface PlacedFood extends Omit<Food, keyof Cell> {
  spot: Spot;
  /** Foods that came together share a serving, and go together when the meal among them is eaten. */
  serving: number;
}

export interface Snake {
  player: number;
  head: Spot;
  tail: Spot;
  /** Cells on the board: 0 once it has left it. */
  length: number;
  /** Moves for which the tail will still stay put. */
  growth: number;
  direction: Direction;
  /** The way back to the neck. It differs from the opposite of `direction` after a blocked turn. */
  back: Direction;
  turns: Direction[];
  score: number;
  eaten: number;
  cause: Cause | null;
}

/**
 * A whole game as plain JSON. Read `status`, `tick` and `options` directly, and everything else
 * through the selectors: the other fields are private, and may change in any release.
 */
export interface GameState {
  status: Status;
  /** Ticks played. */
  tick: number;
  /** The rules, with every default filled in. `createGame` accepts them again. */
  options: ResolvedOptions;
  /** @internal */
  grid: Grid;
  /** @internal During a tick, the grid before it, whose rows must be copied before a write. */
  sharedGrid: Grid | null;
  /** @internal */
  freeCells: number;
  /** @internal */
  walls: Cell[];
  /** @internal */
  snakes: Snake[];
  /** @internal Oldest first. */
  food: PlacedFood[];
  /** @internal Foods that wait for a free cell. */
  foodOwed: number;
  /** @internal Foods placed so far: the random generator's position. */
  served: number;
  /** @internal How many cells of `food.at` have had their turn. */
  listedUsed: number;
  /** @internal Meals of all snakes together. */
  meals: number;
  /** @internal */
  events: GameEvent[];
  /** @internal */
  winner: number | null;
}
