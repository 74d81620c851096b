import type { Cell, Food, GameState, ResolvedOptions } from '@snake/core';
import type { Segment } from './body';
import type { Way } from './cells';
import type { Pen } from './pen';

/** A cell's place in a scene. The frame has places too. */
export type Place = number;

/** How a snake lay in a scene, which is where it moves from in the next. */
export interface Pose {
  cells: Cell[];
  way: Way;
  gape: number;
  /** The ticks on which it last ate, and on which it was last on the board. */
  fedAt: number;
  seenAt: number;
}

export interface Finish {
  isSmooth: boolean;
  isDetailed: boolean;
}

/**
 * One state, sorted for cheap drawing. What stands still is a number per cell, so two scenes are
 * quick to compare. The few things that move are marks, which are painted in every frame.
 */
export interface Scene extends Finish {
  state: GameState;
  tiles: Int32Array;
  foods: Map<Place, Food>;
  marks: Map<Place, ((pen: Pen) => void)[]>;
  /** One for each player, then the ghost's. */
  poses: Pose[];
}

// A tile has a bit for a wall, one for food, and room for a segment of a snake and of the ghost.
export const WALL = 1;
export const FOOD = 2;
export const SNAKE_SHIFT = 2;
export const GHOST_SHIFT = 13;
export const GHOST_ALPHA = 0.35;

export function placeOf({ cols }: ResolvedOptions, { x, y }: Cell): Place {
  return (y + 1) * (cols + 2) + x + 1;
}

export function cellAt({ cols }: ResolvedOptions, place: Place): Cell {
  return { x: (place % (cols + 2)) - 1, y: Math.floor(place / (cols + 2)) - 1 };
}

export function packSegment({ player, isMarked, toHead, toTail }: Segment): number {
  return 1 | (+isMarked << 1) | (player << 2) | (toHead << 5) | (toTail << 8);
}

export function unpackSegment(bits: number): Segment | undefined {
  if (!(bits & 1)) return;
  return {
    isMarked: !!(bits & 2),
    player: (bits >> 2) & 7,
    toHead: (bits >> 5) & 7,
    toTail: (bits >> 8) & 7,
  };
}

export function addMark({ marks, state }: Scene, cell: Cell, paint: (pen: Pen) => void): void {
  const place = placeOf(state.options, cell);
  marks.set(place, [...(marks.get(place) ?? []), paint]);
}
