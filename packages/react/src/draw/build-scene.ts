import { selectEvents, selectFood, selectWalls, type GameState } from '@snake/core';
import { countPlayers } from '../players/players';
import type { Finish } from './pen';
import { addTile, WALL, type Scene } from './scene';
import { stageFinale } from './stage-finale';
import { stageFood } from './stage-food';
import { stageSnake } from './stage-snake';

/** @param last The scene of the tick before, if that is what the canvas shows. */
export function buildScene(
  state: GameState,
  ghost: GameState | null | undefined,
  last: Scene | undefined,
  finish: Finish,
): Scene {
  const { cols, rows } = state.options;
  const tiles = last?.spare?.fill(0) ?? new Int32Array((cols + 2) * (rows + 2));
  const scene: Scene = {
    state,
    tiles,
    spare: last?.tiles,
    places: [],
    marks: new Map(),
    poses: [],
  };
  const foods = selectFood(state);
  const players = countPlayers(state);

  selectWalls(state).forEach((wall) => addTile(scene, wall, WALL));
  if (ghost) scene.poses[players] = stageSnake(scene, finish, ghost, 0, [], last?.poses[players]);
  stageFood(scene, foods, finish.isSmooth ? last : undefined);
  for (let player = 0; player < players; player++) {
    scene.poses[player] = stageSnake(scene, finish, state, player, foods, last?.poses[player]);
  }
  selectEvents(state).forEach((event) => stageFinale(scene, event));
  return scene;
}
