import { selectPlayers, type GameState } from '@snake/core';
import { reportOnce } from '../dom/report-once';
import type { Mark } from '../looks/look';
import { planSnakeMotion } from './snake-motion';
import { addSprite } from './sprite-layer';
import { pickImage } from './images';
import { reactToFood, poseOf, type SnakePose } from './snake-pose';
import { PASSABLE_OPACITY, type Scene } from './scene';
import { addBodyImages, addBody } from './scene-body';
import { addHead } from './scene-head';

/** Every snake in a scene: the players' by their numbers, and the others by name. */
export type SnakePoses = Map<number | string, SnakePose>;

/** Calls a look's function. If that throws, the error is reported and the list is empty. */
function listOrReport<T>(list: () => T[] | undefined): T[] {
  try {
    return list() ?? [];
  } catch (error) {
    reportOnce(error);
    return [];
  }
}

function addSnake(
  scene: Scene,
  pose: SnakePose,
  previous: SnakePose | undefined,
  marks: Mark[],
): void {
  if (!pose.cells.length) return;
  const from = scene.isAnimated ? previous : undefined;
  const motion = planSnakeMotion(scene.state.options, pose, from);
  if (!pickImage(scene.settings.images, 'body')) addBody(scene, pose, motion);
  addBodyImages(scene, pose, motion);
  addHead(scene, pose, from ?? pose, motion, marks);
}

/**
 * Adds the ghost, the twists' snakes, the players' snakes and the twists' marks to a scene.
 *
 * @param otherScene The scene for snakes that no local player steers. It may be throttled.
 */
export function addSnakes(
  scene: Scene,
  otherScene: Scene,
  ghost: GameState | null | undefined,
  previous: SnakePoses | undefined,
): SnakePoses {
  const { state, looks, staticLayers, isAnimated } = scene;
  const poses: SnakePoses = new Map();
  const marks = looks.flatMap((look) => listOrReport(() => look.marks?.(state)));
  const players = selectPlayers(state).map((player) =>
    poseOf(state, player, previous?.get(player)),
  );

  if (ghost) {
    const pose = poseOf(ghost, scene.players[0] ?? 0, previous?.get('ghost'));
    poses.set('ghost', { ...pose, opacity: PASSABLE_OPACITY * (pose.opacity ?? 1) });
  }
  looks.forEach((look, twist) => {
    listOrReport(() => look.snakes?.(state)).forEach((snake, i) => {
      const { outcome } = players[snake.player] ?? {};
      const reaction =
        !outcome && snake.cells[0] ? reactToFood(state, snake.cells[0]) : { mouthOpen: 0 };
      poses.set(`${twist} ${snake.player} ${i}`, {
        ...snake,
        ...reaction,
        outcome,
        isStriped: true,
      });
    });
  });
  players.forEach((pose, player) => poses.set(player, pose));

  poses.forEach((pose, key) => {
    // The frightened face is an animation, so it is left out when the scene has none.
    if (!isAnimated) pose.isFrightened = false;
    const headMarks = marks.filter((mark) => mark.on === 'head' && mark.player === key);
    addSnake(
      scene.players.includes(pose.player) ? scene : otherScene,
      pose,
      previous?.get(key),
      headMarks,
    );
  });
  for (const mark of marks) {
    if (mark.on === 'head') continue;
    const layer = mark.on === 'ground' ? staticLayers.ground : staticLayers.marks;
    addSprite(layer, state.options, mark, { paint: mark.paint, data: mark.value });
  }
  return poses;
}
