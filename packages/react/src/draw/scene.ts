import type { Engine, GameState } from '@snake/core';
import type { TwistLook } from '../looks/look';
import type { PaintSettings } from './paint-settings';
import type { SpriteLayer } from './sprite-layer';

/** The game to draw. */
export interface RenderInput {
  state: GameState;
  ghost?: GameState | null;
  /** The time until the next state is expected. */
  tickMs: number;
  /** The engine whose twists have the looks to use. */
  engine?: Engine;
  /**
   * The local players. Whatever their snakes can pass through is translucent. By default, all
   * players.
   */
  players?: readonly number[];
}

/** The opacity of a ghost, and of whatever can be passed through. */
export const PASSABLE_OPACITY = 0.35;

/** Bottom layer first. */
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

export type Layers = Record<(typeof LAYER_NAMES)[number], SpriteLayer>;

/** A point in a tick's animation. */
export interface AnimationTime {
  /** How much of the move is done, from 0 to 1. */
  progress: number;
  elapsedMs: number;
}

/** Adds the sprites of something that moves to the layers of one frame. */
export type Animation = (layers: Layers, time: AnimationTime) => void;

/** The sprites of one game state. Static ones are laid out once, and moving ones on every frame. */
export interface Scene {
  state: GameState;
  settings: PaintSettings;
  looks: TwistLook[];
  /** Whether the scene is animated from the previous tick. */
  isAnimated: boolean;
  /** The opacity of things in a game layer, or `undefined` if they are opaque. */
  opacityOf(layer: number | null | undefined): number | undefined;
  /** The local players. */
  players: readonly number[];
  moveMs: number;
  staticLayers: Layers;
  animations: Animation[];
  /** The time from the state's arrival until the last animation ends. */
  durationMs: number;
}

export function createLayers(): Layers {
  const layers = {} as Layers;
  for (const name of LAYER_NAMES) layers[name] = new Map();
  return layers;
}
