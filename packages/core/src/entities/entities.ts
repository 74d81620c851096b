import type { Cell } from '../board/cell';
import type { Direction } from '../board/direction';
import type { KindDefinition } from './kinds';

/** The kinds of food that a game without an engine can have. */
export type DefaultFoodKindName = 'apple' | 'portal' | 'poison' | 'bonus';

/** Something to eat. Every kind but `apple` comes from a twist. */
export interface Food<Kind extends string = DefaultFoodKindName> extends Cell {
  kind: Kind;
  /** With `food.varieties`: the name of its variety. */
  variety?: string;
  /** With `food.ordered`: its place in the order, from 1. */
  number?: number;
  /** On a portal: a number that only it and its other end have. */
  pair?: number;
  /** On a bonus: the tick on which it vanishes. */
  expires?: number;
  /** On food that moves: the way it goes. */
  heading?: Direction;
  /** A snake in another layer passes through it. */
  layer?: number;
  /** Its twist kills a head that comes in by one of these sides. `'up'` is the top. */
  deadlySides?: Direction[];
}

/** The traits that one piece can have of its own. */
export type PieceTraits = Partial<Omit<KindDefinition, 'meal'>>;

/** What a twist puts on the board, other than food. It may keep any JSON in further fields. */
export interface Piece extends Cell {
  kind: string;
  /** This piece's own traits, which override those of its kind. */
  traits?: PieceTraits;
  /** The way it points. */
  heading?: Direction;
  /** A snake in another layer passes through it. */
  layer?: number;
  /** Its twist kills a head that comes in by one of these sides. `'up'` is the top. */
  deadlySides?: Direction[];
  /** Its twist turns a head that is on it to the piece's `heading`. */
  steers?: boolean;
  /** For each direction of travel, the cell on which a head lands instead of this one. */
  exits?: Partial<Record<Direction, Cell>>;
  /** It appears and disappears as a snake moves, so it doesn't count as a permanent wall. */
  fleeting?: boolean;
  /** The tick on which it goes off, or vanishes. */
  expires?: number;
  /** The serving whose food it holds back. If a wall is built on the piece, a new food is served. */
  serving?: number;
  /** The fields of the food that it will turn into. `food.replace: false` waits for that food. */
  food?: unknown;
  /** It moves with these players' snakes, and other snakes pass through it. */
  players?: number[];
  [field: string]: unknown;
}

/** Whatever can lie on a cell. Several things may share one. */
export type Thing =
  | { type: 'wall' }
  /** `harmful` is true if its kind is harmful, or if it is a numbered food whose turn hasn't come. */
  | { type: 'food'; food: Food<string>; harmful: boolean }
  | { type: 'piece'; piece: Piece }
  /** One cell of a snake. `index` counts from its head, which is 0. */
  | { type: 'segment'; player: number; index: number; layer?: number };

/** On a dark board, a light shows the cells whose centres are within `radius` cells of it. */
export interface Light extends Cell {
  radius: number;
}
