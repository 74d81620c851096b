import type { Cell } from '../board/cell';
import type { Direction } from '../board/direction';

/** The kinds of food that a game without an engine can have. */
export type FoodKind = 'apple' | 'portal' | 'poison' | 'bonus';

/** Something to eat. Every kind but `apple` comes from a twist. */
export interface Food<Kind extends string = FoodKind> extends Cell {
  kind: Kind;
  /** With `food.varieties`: the name of the one that it is. */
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

/** What a twist puts on the board, other than food. It may keep any JSON in further fields. */
export interface Piece extends Cell {
  kind: string;
  /** The way it points. */
  heading?: Direction;
  /** A snake in another layer passes through it. */
  layer?: number;
  /** Its twist kills a head that comes in by one of these sides. `'up'` is the top. */
  deadlySides?: Direction[];
  /** Its twist sends a head that is on it the way it points. */
  steers?: boolean;
  /** By the way a head is going: the cell on which it comes out, in place of this one. */
  exits?: Partial<Record<Direction, Cell>>;
  /** It comes and goes with a snake, so a solid one is no lasting wall. */
  fleeting?: boolean;
  /** The tick on which it goes off, or vanishes. */
  expires?: number;
  /** The serving whose food it stands in for. If a wall is built on it, that is served anew. */
  serving?: number;
  /** It moves with these players' snakes, and is in nobody else's way. */
  players?: number[];
  [field: string]: unknown;
}

/** Whatever can lie on a cell. Several things may share one. */
export type Thing =
  | { type: 'wall' }
  /** `harmful` is its kind's trait, or that it is out of order. */
  | { type: 'food'; food: Food<string>; harmful: boolean }
  | { type: 'piece'; piece: Piece }
  /** One cell of a snake. `index` counts from its head, which is 0. */
  | { type: 'segment'; player: number; index: number; layer?: number };

/** On a dark board, it shows the cells whose centres are within `radius` cells of its own. */
export interface Light extends Cell {
  radius: number;
}
