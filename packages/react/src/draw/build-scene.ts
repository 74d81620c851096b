import { selectPlayer, selectPlayers, selectWalls, type Cell, type GameState } from '@snake/core';
import { findLook } from '../twists/find-look';
import type { Frame } from './cell-painter';
import type { PaintSettings } from './paint-settings';
import { cellIndex, type SpriteLayer } from './sprite-layer';
import { clamp, roundTo } from './math';
import {
  createLayers,
  PASSABLE_OPACITY,
  LAYER_NAMES,
  type Animation,
  type Scene,
  type RenderInput,
} from './scene';
import { addDarkness, type DarknessByCell } from './scene-darkness';
import { addEffects, type MealEffect } from './scene-effects';
import { addFood, addPieces, type DrawnItems } from './scene-items';
import { addSnakes, type SnakePoses } from './scene-snakes';

/** A move is animated for at most this long. In a slow game, a longer one would feel like lag. */
const MAX_MOVE_MS = 400;
const THROTTLED_FRAME_MS = 33;

/** Where everything was in a scene. The next tick's animation starts from here. */
export interface SceneRecord {
  pieces: DrawnItems;
  food: DrawnItems;
  poses: SnakePoses;
  darkness: DarknessByCell | undefined;
  mealEffects: MealEffect[];
}

/** The animation from the previous tick to this one. */
export interface TickAnimation {
  record: SceneRecord;
  durationMs: number;
  /** The frame to show this many milliseconds after the state arrived. */
  frameAt(elapsedMs: number): Frame;
}

/** There can be many walls and they rarely change, so their layer is cached for each array. */
const wallLayers = /* @__PURE__ */ new WeakMap<Cell[], SpriteLayer>();

function getWallLayer(state: GameState): SpriteLayer {
  const walls = selectWalls(state);
  const noSprites: [] = [];
  if (!wallLayers.has(walls)) {
    wallLayers.set(
      walls,
      new Map(walls.map((wall) => [cellIndex(state.options, wall), noSprites])),
    );
  }
  return wallLayers.get(walls)!;
}

/** A thing is translucent if none of the local players' snakes is in its game layer. */
function createOpacityLookup({ state, players }: RenderInput): Scene['opacityOf'] {
  let occupied: (number | undefined)[] | undefined;
  return (layer) => {
    if (typeof layer !== 'number') return;
    occupied ??= selectPlayers(state)
      .filter((player) => !players?.length || players.includes(player))
      .map((player) => selectPlayer(state, player).layer ?? layer);
    return occupied.includes(layer) ? undefined : PASSABLE_OPACITY;
  };
}

/** A copy of the scene whose animations advance only about 30 times a second. */
function throttleScene(scene: Scene): Scene {
  const { moveMs } = scene;
  const steps = Math.max(Math.round(moveMs / THROTTLED_FRAME_MS), 1);
  const animations: Animation[] = [];
  scene.animations.push((layers, { elapsedMs }) => {
    const moves = Math.ceil((elapsedMs / moveMs) * steps) / steps;
    const time = { progress: clamp(moves), elapsedMs: moves * moveMs };
    for (const animate of animations) animate(layers, time);
  });
  return { ...scene, animations };
}

/**
 * Turns a game state into layers of sprites, and the animations that move them.
 *
 * @param previous The previous tick's record. Without it, nothing is animated.
 * @param arrivedAt When the state arrived, in milliseconds on any clock.
 */
export function buildScene(
  input: RenderInput,
  settings: PaintSettings,
  previous?: SceneRecord,
  arrivedAt = 0,
): TickAnimation {
  const { state, ghost, engine, tickMs } = input;
  const isAnimated = settings.isSmooth && !!previous;
  const moveMs = isAnimated ? Math.min(tickMs, MAX_MOVE_MS) : 0;
  const scene: Scene = {
    state,
    settings,
    looks: state.options.twists.flatMap((name) => findLook(name, engine) ?? []),
    isAnimated,
    opacityOf: createOpacityLookup(input),
    players: input.players ?? [],
    moveMs,
    staticLayers: createLayers(),
    animations: [],
    durationMs: moveMs,
  };

  // With many snakes, only the local players' snakes are animated at the full frame rate.
  const otherScene = settings.hasManySnakes && moveMs ? throttleScene(scene) : scene;
  const walls = getWallLayer(state);
  const pieces = addPieces(otherScene, previous?.pieces);
  const food = addFood(otherScene, previous?.food);
  const poses = addSnakes(scene, otherScene, ghost, previous?.poses);
  const darkness = addDarkness(scene, previous?.darkness);
  const mealEffects = addEffects(otherScene, poses, arrivedAt, previous);

  function frameAt(sinceTickMs: number): Frame {
    const elapsedMs = isAnimated ? Math.max(sinceTickMs, 0) : Infinity;
    const exact = moveMs ? clamp(elapsedMs / moveMs) : 1;
    // In tiny cells a frame often moves a snake by less than a pixel, which isn't worth a repaint.
    const progress = settings.isTiny ? roundTo(1 / settings.cellPixels, exact) : exact;
    const time = { elapsedMs, progress };
    const { staticLayers, animations } = scene;
    // In step motion there is only one frame, so each animation runs once, into the static layers.
    const frameLayers = settings.isSmooth ? createLayers() : staticLayers;
    for (const animate of settings.isSmooth ? animations : animations.splice(0))
      animate(frameLayers, time);
    const layers: SpriteLayer[] = [];
    for (const name of LAYER_NAMES) {
      if (frameLayers !== staticLayers) layers.push(staticLayers[name]);
      layers.push(frameLayers[name]);
    }
    return { walls, layers, visibleCells: darkness && frameLayers.darkness };
  }

  return {
    record: { pieces, food, poses, darkness, mealEffects },
    durationMs: otherScene.durationMs,
    frameAt,
  };
}
