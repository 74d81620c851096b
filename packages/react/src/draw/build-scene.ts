import { selectFood, selectWalls, type GameState } from '@snake/core';
import { playersOf } from '../store/players';
import { placeOf, WALL, type Finish, type Scene } from './scene';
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
  const { options } = state;
  const tiles = new Int32Array((options.cols + 2) * (options.rows + 2));
  const scene: Scene = { ...finish, state, tiles, foods: new Map(), marks: new Map(), poses: [] };
  const foods = selectFood(state);
  const players = playersOf(state);

  for (const wall of selectWalls(state)) tiles[placeOf(options, wall)] = WALL;
  stageFood(scene, foods, finish.isSmooth ? last : undefined);
  if (ghost) {
    const slot = players.length;
    scene.poses[slot] = stageSnake(scene, ghost, 0, [], last?.poses[slot]);
  }
  for (const player of players) {
    scene.poses[player] = stageSnake(scene, state, player, foods, last?.poses[player]);
  }
  stageFinale(scene);
  return scene;
}
