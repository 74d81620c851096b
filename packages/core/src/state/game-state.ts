import type { Cell } from '../board/cell';
import type { CellIndex } from '../board/cell-index';
import type { Direction } from '../board/direction';
import type { Crash } from '../entities/causes';
import type { Food, Light, Piece } from '../entities/entities';
import type { GameEvent, TwistEvent } from '../entities/events';
import type { Kind } from '../entities/kinds';
import type { TwistTraits } from '../entities/twist-traits';
import type { ResolvedOptions } from '../options/options';
import type { TwistNameOf } from '../twist-api/twist';

/** A game's status. Only a game with one snake can end as `won`. */
export type Status = 'ready' | 'playing' | 'paused' | 'over' | 'won';

/** Version 1 of the rules places things at random. Version 2 adds fair play: see `placement/`. */
export type RulesVersion = 1 | 2;

export interface PlacedFood {
  type: 'food';
  /** Counts up, so the list of foods is sorted by it. */
  id: number;
  /** See `ServedFood`. It is 0 for a food that belongs to no serving. */
  serving: number;
  food: Food<string>;
}

/** One cell of a body. `rank` numbers the segments, and `lower` and `higher` link to the neighbours. */
export interface Segment {
  type: 'segment';
  player: number;
  rank: number;
  lower: Cell | null;
  higher: Cell | null;
  layer: number | null;
}

/** What lies on a cell. `unreachable` marks floor that is walled off from every snake. */
export type Occupant =
  { type: 'wall' | 'unreachable' } | { type: 'piece'; piece: Piece } | PlacedFood | Segment;

export interface Snake {
  player: number;
  head: Cell;
  tail: Cell;
  /** The rank of the segment at its head. */
  headRank: number;
  /** How ranks change from one segment to the next, towards the head. */
  rankStep: 1 | -1;
  /** Cells on the board: 0 once it has left it. */
  length: number;
  /** Moves for which the tail will still stay put. */
  growth: number;
  direction: Direction;
  /** The way back to the neck. It differs from the opposite of `direction` after a blocked turn. */
  back: Direction;
  turns: Direction[];
  layer: number | null;
  score: number;
  eaten: number;
  /** Including the current life. */
  lives: number;
  /** What killed it, and how long it was then. */
  death: (Crash & { length: number }) | null;
}

/** The part of the state that belongs to one twist. */
export interface TwistState {
  name: string;
  version: number;
  label: string;
  traits: TwistTraits;
  data: unknown;
  /** How many random numbers it has asked for without a key. */
  draws: number;
  pace: number;
  lights: Light[] | null;
}

/**
 * A whole game as plain JSON. Read `status`, `tick` and `options` directly, and everything else
 * through the selectors: the other fields are private, and may change in any release.
 *
 * `T` is the twists of the engine that made it. Whatever takes a `GameState` takes any engine's.
 */
export interface GameState<out T = unknown> {
  status: Status;
  /** Ticks played. */
  tick: number;
  /** The rules, with every default filled in. `createGame` accepts them again. */
  options: ResolvedOptions<TwistNameOf<T>>;
  /** @internal */
  version: RulesVersion;
  /** @internal In the order in which they run. */
  twists: TwistState[];
  /** @internal The apple, and what the twists declare. */
  kinds: Kind[];
  /** @internal What lies on each cell, row by row. A free cell is `null`. */
  grid: (readonly Occupant[] | null)[][];
  /** @internal */
  freeCells: number;
  /** @internal The cells that walls make into dead ends. In a narrow maze that is all of them. */
  deadEnds: Record<CellIndex, true> | 'all';
  /** @internal */
  walls: Cell[];
  /** @internal A list for each row, down to the last that has had a piece. */
  pieces: Piece[][];
  /** @internal Whether any piece can be solid, by its kind or by traits of its own. */
  hasSolidPieces: boolean;
  /** @internal */
  snakes: Snake[];
  /** @internal Oldest first. */
  foods: PlacedFood[];
  /** @internal */
  lastFoodId: number;
  /** @internal With ordered food, the number to eat next. */
  nextNumber: number | null;
  /** @internal Foods that are due, and haven't found a cell yet. */
  pendingFoods: number;
  /** @internal After a failed search for the next food's cell: the only cells that may work later. */
  cellsToRetry: Cell[] | null;
  /** @internal Foods served so far: the random generator's position. */
  served: number;
  /** @internal How many cells of `food.at` have been used or skipped. */
  listedCellsUsed: number;
  /** @internal Meals of all snakes together. */
  meals: number;
  /** @internal The tick of the latest meal. Bots use it to notice that a game has stalled. */
  lastMealTick: number;
  /** @internal */
  timeMs: number;
  /** @internal */
  events: GameEvent<string>[];
  /** @internal */
  twistEvents: TwistEvent[];
  /** @internal */
  winner: number | null;
}
