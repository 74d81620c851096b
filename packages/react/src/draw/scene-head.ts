import type { Mark } from '../looks/look';
import { angleOf, normalizeAngle, type Point } from './geometry';
import type { PaintSettings } from './paint-settings';
import { pointOnSnake, type SnakeMotion } from './snake-motion';
import { addSpriteAtPoint, type Sprite } from './sprite-layer';
import { clamp, lerp, pulse, roundTo } from './math';
import { paintCrown } from './paint-effects';
import { paintGlyphHead, paintHead, paintTongue, type Face } from './paint-head';
import { pickImage } from './images';
import type { SnakePose } from './snake-pose';
import type { Scene } from './scene';
import { paintSnakeImage, rotatedReach } from './scene-body';

/** The fraction of a queued turn that the head makes at once. */
const EARLY_TURN_SHARE = 0.5;
/** The fraction of a tick in which the head completes the turn. */
const TURN_TIME = 0.45;
const BLINK_EVERY_TICKS = 29;
const FLICK_EVERY_TICKS = 19;
const FLICK_TICKS = 3;
// Angles and mouth positions are rounded to a few steps, so that each head bitmap can be cached.
const ANGLES = 16;
const ANGLES_WITH_MANY_SNAKES = 8;
const MOUTH_STEPS = 4;
const MOUTH_STEPS_WITH_MANY_SNAKES = 2;
const MARK_REACH = 0.75;

/** The head's rotation towards a queued turn. A square head turns only by right angles. */
function earlyTurnAngle({ direction, turn }: SnakePose, { isSquare }: PaintSettings): number {
  if (!turn) return 0;
  return normalizeAngle(angleOf(turn) - angleOf(direction)) * (isSquare ? 1 : EARLY_TURN_SHARE);
}

/** @param idleTick The tick plus an offset for each snake, or 0 if the snake isn't animated. */
function eyesOf(
  pose: SnakePose,
  previous: SnakePose,
  progress: number,
  idleTick: number,
): Face['eyes'] {
  if (pose.outcome) return pose.outcome === 'dead' ? 'crossed' : 'shut';
  if (pose.isFrightened || (previous.isFrightened && progress < 1)) return 'wide';
  const isBlinking = idleTick % BLINK_EVERY_TICKS === BLINK_EVERY_TICKS - 1 && progress < 1;
  return isBlinking && !pose.turn ? 'shut' : 'open';
}

/** The nearest of this many equal parts of a circle, from 0 up to 2π. */
function roundAngle(angle: number, parts: number): number {
  const part = (2 * Math.PI) / parts;
  return ((Math.round(angle / part) + 2 * parts) % parts) * part;
}

function ahead({ x, y }: Point, angle: number, cells: number): Point {
  return { x: x + cells * Math.cos(angle), y: y + cells * Math.sin(angle) };
}

/**
 * Adds a snake's head to a scene, with its tongue, a winner's crown and the marks of twists.
 *
 * @param previous The pose on the previous tick, or the current pose if there is no animation.
 */
export function addHead(
  scene: Scene,
  pose: SnakePose,
  previous: SnakePose,
  motion: SnakeMotion,
  marks: Mark[],
): void {
  const { state, settings, isAnimated } = scene;
  const { options } = state;
  const { player, turn, opacity } = pose;
  const image = pickImage(settings.images, 'head', player);
  const glyph = settings.theme.glyphs.head ?? settings.theme.glyphs.body;
  const heading = angleOf(pose.direction);
  const previousAngle = angleOf(previous.direction) + earlyTurnAngle(previous, settings);
  const remainingTurn =
    previous === pose || settings.isSquare ? 0 : normalizeAngle(previousAngle - heading);
  const [angles, mouthSteps] = settings.hasManySnakes
    ? [ANGLES_WITH_MANY_SNAKES, MOUTH_STEPS_WITH_MANY_SNAKES]
    : [ANGLES, MOUTH_STEPS];
  // At a meal the mouth stays open until the last moment.
  const isBiting = pose.ateAt === state.tick;
  const hasIdleAnimations = isAnimated && motion.hasMoved && settings.isDetailed;
  const idleTick = hasIdleAnimations ? state.tick + 7 * player : 0;

  scene.animations.push(({ heads }, time) => {
    const { progress } = time;
    const ends = motion.endsAt(time);
    const point = pointOnSnake(motion.path, ends, ends.front);
    const exactAngle =
      heading + earlyTurnAngle(pose, settings) + remainingTurn * (1 - clamp(progress / TURN_TIME));
    const angle = roundAngle(exactAngle, angles);
    const add = <Data>(sprite: Sprite<Data>, reach?: number, at: Point = point): void =>
      addSpriteAtPoint(heads, options, at, opacity ? { ...sprite, opacity } : sprite, reach);

    if (image) {
      add({ paint: paintSnakeImage, data: { image, player }, angle }, rotatedReach(angle));
    } else if (glyph) {
      add({ paint: paintGlyphHead, data: { player, glyph, turn } });
    } else {
      const mouthOpen = roundTo(
        1 / mouthSteps,
        lerp(previous.mouthOpen, pose.mouthOpen, isBiting ? progress ** 4 : progress),
      );
      const eyes = eyesOf(pose, previous, progress, idleTick);
      const gaze = settings.isTiny ? 0 : roundAngle((pose.gaze ?? angle) - angle, angles);
      const flickTick = (idleTick % FLICK_EVERY_TICKS) - (FLICK_EVERY_TICKS - FLICK_TICKS);
      const tongue = mouthOpen ? 0 : pulse((flickTick + progress) / FLICK_TICKS);
      if (tongue) {
        const wag = 0.15 * Math.sin(2 * Math.PI * progress);
        const at = ahead(point, angle, lerp(0.25, 0.68, tongue));
        add({ paint: paintTongue, data: player, angle: angle + wag }, 0.3, at);
      }
      const key = `${player} ${angle} ${mouthOpen} ${eyes} ${gaze}`;
      add({ paint: paintHead, data: { player, mouthOpen, eyes, gaze }, angle, key });
    }

    for (const { paint, value } of marks) add({ paint, data: value, angle }, MARK_REACH);
    if (pose.outcome === 'won') {
      add({ paint: paintCrown, data: null }, 0.5, { x: point.x, y: Math.max(point.y - 0.6, -0.3) });
    }
  });
}
