import { selectPlayer, selectWalls, type Cell, type GameState } from '@snake/core';
import { findLooks } from '../looks/find-looks';
import { playersOf } from '../players/players';
import type { Frame } from './easel';
import type { Finish } from './paint-settings';
import { indexOf, type Layer } from './layer';
import { clamp } from './numbers';
import {
  createLayers,
  FAINT,
  LAYER_NAMES,
  type Actor,
  type Scene,
  type RenderInput,
} from './scene';
import { stageDarkness, type Shades } from './stage-darkness';
import { stageEffects, type Burst } from './stage-effects';
import { stageFood, stagePieces, type Items } from './stage-items';
import { stageSnakes, type Poses } from './stage-snakes';

/** In a slow game, a move that took the whole tick would feel like lag. */
const MAX_SLIDE_MS = 400;
const SLOWED_FRAME_MS = 33;

/** How things stood in a scene, which is where they move from in the next. */
export interface Memory {
  pieces: Items;
  food: Items;
  poses: Poses;
  shades: Shades | undefined;
  bursts: Burst[];
}

/** A scene that is ready to be shown. */
export interface Take {
  memory: Memory;
  durationMs: number;
  /** The frame so long after the state came. */
  frameAt(elapsedMs: number): Frame;
}

/** Walls are many and seldom change, so they are laid out once for each list of them. */
const wallLayers = /* @__PURE__ */ new WeakMap<Cell[], Layer>();

function layOutWalls(state: GameState): Layer {
  const walls = selectWalls(state);
  const bare: [] = [];
  if (!wallLayers.has(walls)) {
    wallLayers.set(walls, new Map(walls.map((wall) => [indexOf(state.options, wall), bare])));
  }
  return wallLayers.get(walls)!;
}

/** Something is faint if it is in a layer of the game that none of the viewers' snakes is in. */
function fadeFor({ state, players }: RenderInput): Scene['opacityOf'] {
  let occupied: (number | undefined)[] | undefined;
  return (layer) => {
    if (typeof layer !== 'number') return;
    occupied ??= playersOf(state)
      .filter((player) => !players?.length || players.includes(player))
      .map((player) => selectPlayer(state, player).layer ?? layer);
    return occupied.includes(layer) ? undefined : FAINT;
  };
}

/** The same scene, but what is put into it moves on only about 30 times a second. */
function slowed(scene: Scene): Scene {
  const { slideMs } = scene;
  const steps = Math.max(Math.round(slideMs / SLOWED_FRAME_MS), 1);
  const actors: Actor[] = [];
  scene.actors.push((layers, { elapsedMs }) => {
    const slides = Math.ceil((elapsedMs / slideMs) * steps) / steps;
    const moment = { slide: clamp(slides), elapsedMs: slides * slideMs };
    for (const act of actors) act(layers, moment);
  });
  return { ...scene, actors };
}

/**
 * Sorts a shot into layers.
 *
 * @param last What was shown of the tick before. Without it, the shot is shown at rest.
 * @param arrivedAt When its state came, in milliseconds on any clock.
 */
export function buildScene(shot: RenderInput, finish: Finish, last?: Memory, arrivedAt = 0): Take {
  const { state, ghost, engine, tickMs } = shot;
  const isAnimated = finish.isSmooth && !!last;
  const slideMs = isAnimated ? Math.min(tickMs, MAX_SLIDE_MS) : 0;
  const scene: Scene = {
    state,
    finish,
    looks: findLooks(state, engine),
    isAnimated,
    opacityOf: fadeFor(shot),
    players: shot.players ?? [],
    slideMs,
    still: createLayers(),
    actors: [],
    durationMs: slideMs,
  };

  // In a crowd, only what is steered here is worth every frame.
  const rest = finish.isCrowded && slideMs ? slowed(scene) : scene;
  const walls = layOutWalls(state);
  const pieces = stagePieces(rest, last?.pieces);
  const food = stageFood(rest, last?.food);
  const poses = stageSnakes(scene, rest, ghost, last?.poses);
  const shades = stageDarkness(scene, last?.shades);
  const bursts = stageEffects(rest, poses, arrivedAt, last);

  function frameAt(time: number): Frame {
    const elapsedMs = isAnimated ? Math.max(time, 0) : Infinity;
    const moment = { elapsedMs, slide: slideMs ? clamp(elapsedMs / slideMs) : 1 };
    const { still, actors } = scene;
    // In steps nothing moves, so one set of layers holds it all, and the actors act only once.
    const moving = finish.isSmooth ? createLayers() : still;
    for (const act of finish.isSmooth ? actors : actors.splice(0)) act(moving, moment);
    const layers: Layer[] = [];
    for (const name of LAYER_NAMES) {
      if (moving !== still) layers.push(still[name]);
      layers.push(moving[name]);
    }
    return { walls, layers, lit: shades && moving.darkness };
  }

  return { memory: { pieces, food, poses, shades, bursts }, durationMs: rest.durationMs, frameAt };
}
