import type { Mark } from '../looks/look';
import { angleOf, shortestTurn, type Point } from './cells';
import type { Finish } from './paint-settings';
import { locate, type Glide } from './glide';
import { spread, type Sprite } from './layer';
import { clamp, mix, pulse, roundTo } from './numbers';
import { paintCrown } from './paint-effects';
import { paintGlyphHead, paintHead, paintPupils, paintTongue, type Face } from './paint-head';
import { pictureOf } from './pictures';
import type { Pose } from './pose';
import type { Scene } from './scene';
import { paintBead, reachOf } from './stage-body';

/** How much of a waiting turn the head makes at once. */
const LEAN = 0.5;
/** The share of a tick in which the head makes the rest of it. */
const TURN_TIME = 0.45;
const BLINK_EVERY_TICKS = 29;
const FLICK_EVERY_TICKS = 19;
const FLICK_TICKS = 3;
// A head is drawn in few enough poses for each to be painted once, and then copied.
const ANGLES = 16;
const CROWDED_ANGLES = 8;
const GAPES = 4;
const CROWDED_GAPES = 2;
const MARK_REACH = 0.75;

/** How far a head is turned towards the turn that waits. A square one knows only right angles. */
function leanOf({ direction, turn }: Pose, { isSquare }: Finish): number {
  if (!turn) return 0;
  return shortestTurn(angleOf(turn) - angleOf(direction)) * (isSquare ? 1 : LEAN);
}

/** @param beat The ticks played, by a count that differs between snakes. It is 0 at rest. */
function eyesOf(pose: Pose, last: Pose, slide: number, beat: number): Face['eyes'] {
  if (pose.fate) return pose.fate === 'dead' ? 'crossed' : 'shut';
  if (pose.isFrightened || (last.isFrightened && slide < 1)) return 'wide';
  const isBlinking = beat % BLINK_EVERY_TICKS === BLINK_EVERY_TICKS - 1 && slide < 1;
  return isBlinking && !pose.turn ? 'shut' : 'open';
}

function ahead({ x, y }: Point, angle: number, cells: number): Point {
  return { x: x + cells * Math.cos(angle), y: y + cells * Math.sin(angle) };
}

/**
 * Puts a snake's head into a scene, with its tongue, a winner's crown and the marks of twists.
 *
 * @param last The pose that it moves from, which is this one if it is at rest.
 */
export function stageHead(scene: Scene, pose: Pose, last: Pose, glide: Glide, marks: Mark[]): void {
  const { state, finish, isAnimated } = scene;
  const { options } = state;
  const { player, turn, opacity } = pose;
  const picture = pictureOf(finish.pictures, 'head', player);
  const glyph = finish.theme.glyphs.head ?? finish.theme.glyphs.body;
  const heading = angleOf(pose.direction);
  const lastAngle = angleOf(last.direction) + leanOf(last, finish);
  const turnLeft = last === pose || finish.isSquare ? 0 : shortestTurn(lastAngle - heading);
  const [angles, gapes] = finish.isCrowded ? [CROWDED_ANGLES, CROWDED_GAPES] : [ANGLES, GAPES];
  // At a meal the mouth stays open until the last moment.
  const isBiting = pose.fedAt === state.tick;
  const isLively = isAnimated && glide.hasMoved && finish.isDetailed;
  const beat = isLively ? state.tick + 7 * player : 0;

  scene.actors.push(({ heads }, moment) => {
    const { slide } = moment;
    const ends = glide.endsAt(moment);
    const point = locate(glide.spine, ends, ends.front);
    const exactAngle = heading + leanOf(pose, finish) + turnLeft * (1 - clamp(slide / TURN_TIME));
    const angleIndex = (Math.round((exactAngle / (2 * Math.PI)) * angles) + angles) % angles;
    const angle = (angleIndex / angles) * 2 * Math.PI;
    const add = <Data>(sprite: Sprite<Data>, reach?: number, at: Point = point): void =>
      spread(heads, options, at, opacity ? { ...sprite, opacity } : sprite, reach);

    if (picture) {
      add({ paint: paintBead, data: { picture, player }, angle }, reachOf(angle));
    } else if (glyph) {
      add({ paint: paintGlyphHead, data: { player, glyph, turn } });
    } else {
      const gape = roundTo(1 / gapes, mix(last.gape, pose.gape, isBiting ? slide ** 4 : slide));
      const face: Face = { player, gape, eyes: eyesOf(pose, last, slide, beat) };
      const flickTick = (beat % FLICK_EVERY_TICKS) - (FLICK_EVERY_TICKS - FLICK_TICKS);
      const tongue = face.gape ? 0 : pulse((flickTick + slide) / FLICK_TICKS);
      if (tongue) {
        const wag = 0.15 * Math.sin(2 * Math.PI * slide);
        const at = ahead(point, angle, mix(0.25, 0.68, tongue));
        add({ paint: paintTongue, data: player, angle: angle + wag }, 0.3, at);
      }
      const key = `${player} ${angleIndex} ${gape} ${face.eyes}`;
      add({ paint: paintHead, data: face, angle, key });
      if (!finish.isTiny && (face.eyes === 'open' || face.eyes === 'wide')) {
        add(
          { paint: paintPupils, data: { face, gaze: (pose.gaze ?? angle) - angle }, angle },
          0.45,
        );
      }
    }

    for (const { paint, value } of marks) add({ paint, data: value, angle }, MARK_REACH);
    if (pose.fate === 'won') {
      add({ paint: paintCrown, data: null }, 0.5, { x: point.x, y: Math.max(point.y - 0.6, -0.3) });
    }
  });
}
