import type { Cell, GameState } from '@snake/core';
import type { Segment } from './body';
import type { Way } from './cells';
import type { Pen } from './pen';

/** A cell's place in a scene, counted row by row. The frame has places too. */
export type Place = number;

export type Paint = (pen: Pen) => void;

/** How a snake lay in a scene, which is where it moves from in the next. */
export interface Pose {
  cells: Cell[];
  way: Way;
  gape: number;
  /** The ticks on which it last ate, and on which it was last on the board. */
  fedAt: number;
  seenAt: number;
}

/** One state, sorted for cheap drawing. */
export interface Scene {
  state: GameState;
  /** A number for each place. Where it is the same in two scenes and nothing moves, so is the look. */
  tiles: Int32Array;
  /** The tiles of the scene before, which the next one writes over. */
  spare?: Int32Array;
  /** The places whose tiles aren't 0, so that comparing scenes needn't look at the bare ground. */
  places: Place[];
  /** What isn't a wall or a plain stretch of snake, from the bottom up. */
  marks: Map<Place, Paint[]>;
  /** One for each player, then the ghost's. */
  poses: Pose[];
}

// A tile has three flags, a segment of the ghost, a segment of a snake, and a food's look.
export const WALL = 1;
export const FOOD = 2;
export const MOVES = 4;
export const GHOST_SHIFT = 3;
export const SNAKE_SHIFT = 13;
/** Food never lies under a snake, so it needs only that segment's first bit left clear. */
export const FOOD_SHIFT = 14;
export const GHOST_ALPHA = 0.35;

export function placeOf({ state }: Scene, { x, y }: Cell): Place {
  return (y + 1) * (state.options.cols + 2) + x + 1;
}

export function cellAt({ state }: Scene, place: Place): Cell {
  const across = state.options.cols + 2;
  return { x: (place % across) - 1, y: Math.floor(place / across) - 1 };
}

export function packSegment({ player, toHead, toTail }: Segment): number {
  return 1 | (player << 1) | (toHead << 4) | (toTail << 7);
}

export function unpackSegment(bits: number): Segment {
  return { player: (bits >> 1) & 7, toHead: (bits >> 4) & 7, toTail: (bits >> 7) & 7 };
}

export function addTile(scene: Scene, cell: Cell, bits: number): Place {
  const place = placeOf(scene, cell);
  if (!scene.tiles[place]) scene.places.push(place);
  scene.tiles[place]! |= bits;
  return place;
}

/** @param bits What it adds to its tile. By default it moves, so it is painted in every frame. */
export function addMark(scene: Scene, cell: Cell, paint: Paint, bits = MOVES): void {
  const place = addTile(scene, cell, bits);
  if (!scene.marks.get(place)?.push(paint)) scene.marks.set(place, [paint]);
}
