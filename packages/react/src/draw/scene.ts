import type { Engine, GameState } from '@snake/core';
import type { TwistLook } from '../looks/look';
import type { Finish } from './paint-settings';
import type { Layer } from './layer';

/** What there is to show. */
export interface RenderInput {
  state: GameState;
  ghost?: GameState | null;
  /** How long until the next state. */
  tickMs: number;
  /** Where the looks of added twists are found. */
  engine?: Engine;
  /** The snakes that are steered here. What they can pass through is faint. By default, all. */
  players?: readonly number[];
}

/** The opacity of a ghost, and of whatever can be passed through. */
export const FAINT = 0.35;

/** From the bottom up. */
export const LAYER_NAMES = [
  'ground',
  'pieces',
  'food',
  'tails',
  'bodies',
  'marks',
  'heads',
  'darkness',
  'effects',
] as const;

export type Layers = Record<(typeof LAYER_NAMES)[number], Layer>;

/** A point in time after a state has come. */
export interface Moment {
  /** How far the move into the state has come, from 0 to 1. */
  slide: number;
  elapsedMs: number;
}

/** Puts something that moves into the layers of one frame. */
export type Actor = (layers: Layers, moment: Moment) => void;

/** One state, sorted for cheap drawing: what stands still is laid out once, and the rest per frame. */
export interface Scene {
  state: GameState;
  finish: Finish;
  looks: TwistLook[];
  /** Whether it moves on from the scene of the tick before. If not, it is shown at rest. */
  isAnimated: boolean;
  /** How plainly something in that layer of the game shows, if not fully. */
  opacityOf(layer: number | null | undefined): number | undefined;
  /** The snakes that are steered here. */
  players: readonly number[];
  slideMs: number;
  still: Layers;
  actors: Actor[];
  /** How long after the state came the last thing stops moving. */
  durationMs: number;
}

export function createLayers(): Layers {
  const layers = {} as Layers;
  for (const name of LAYER_NAMES) layers[name] = new Map();
  return layers;
}
