import type { GameState } from '@snake/core';
import { reportOnce } from '../dom/report-once';
import type { Mark } from '../looks/look';
import { playersOf } from '../players/players';
import { planGlide } from './glide';
import { put } from './layer';
import { pictureOf } from './pictures';
import { appetiteOf, poseOf, type Pose } from './pose';
import { FAINT, type Scene } from './scene';
import { stageBeads, stageBody } from './stage-body';
import { stageHead } from './stage-head';

/** Every snake in a scene: the players' by their numbers, and the others by name. */
export type Poses = Map<number | string, Pose>;

/** What a look lists for a state. One that throws is reported, and the game is drawn without it. */
function ask<T>(list: () => T[] | undefined): T[] {
  try {
    return list() ?? [];
  } catch (error) {
    reportOnce(error);
    return [];
  }
}

function stageSnake(scene: Scene, pose: Pose, last: Pose | undefined, marks: Mark[]): void {
  if (!pose.cells.length) return;
  const from = scene.isAnimated ? last : undefined;
  const glide = planGlide(scene.state.options, pose, from);
  if (!pictureOf(scene.finish.pictures, 'body')) stageBody(scene, pose, glide);
  stageBeads(scene, pose, glide);
  stageHead(scene, pose, from ?? pose, glide, marks);
}

/**
 * Puts the ghost, the twists' snakes and the players' into a scene, with the twists' marks.
 *
 * @param rest The scene as those have it that aren't steered here.
 */
export function stageSnakes(
  scene: Scene,
  rest: Scene,
  ghost: GameState | null | undefined,
  last: Poses | undefined,
): Poses {
  const { state, looks, still, isAnimated } = scene;
  const poses: Poses = new Map();
  const marks = looks.flatMap((look) => ask(() => look.marks?.(state)));
  const players = playersOf(state).map((player) => poseOf(state, player, last?.get(player)));

  if (ghost) {
    const pose = poseOf(ghost, scene.players[0] ?? 0, last?.get('ghost'));
    poses.set('ghost', { ...pose, opacity: FAINT * (pose.opacity ?? 1) });
  }
  looks.forEach((look, twist) => {
    ask(() => look.snakes?.(state)).forEach((snake, i) => {
      const { fate } = players[snake.player] ?? {};
      const appetite = !fate && snake.cells[0] ? appetiteOf(state, snake.cells[0]) : { gape: 0 };
      poses.set(`${twist} ${snake.player} ${i}`, { ...snake, ...appetite, fate, isStriped: true });
    });
  });
  players.forEach((pose, player) => poses.set(player, pose));

  poses.forEach((pose, key) => {
    // A fright is a passing movement, and a board in steps shows nothing but its state.
    if (!isAnimated) pose.isFrightened = false;
    const worn = marks.filter((mark) => mark.on === 'head' && mark.player === key);
    stageSnake(scene.players.includes(pose.player) ? scene : rest, pose, last?.get(key), worn);
  });
  for (const mark of marks) {
    if (mark.on === 'head') continue;
    const layer = mark.on === 'ground' ? still.ground : still.marks;
    put(layer, state.options, mark, { paint: mark.paint, data: mark.value });
  }
  return poses;
}
