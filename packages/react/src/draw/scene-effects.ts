import { selectEvents, selectIsHidden, selectKind, type Cell } from '@snake/core';
import { playerColorName } from '../themes/theme';
import { hashCell, movePoint, UNIT_VECTORS } from './geometry';
import { isTransparent } from './paint-settings';
import { RECOIL_MS } from './snake-motion';
import { addSpriteAtPoint } from './sprite-layer';
import { clamp, lerp, roundTo } from './math';
import { paintConfetti, paintCrumb, paintImpact, paintPoints } from './paint-effects';
import { kindColor } from './paint-item';
import type { SnakePose } from './snake-pose';
import type { Scene } from './scene';
import type { SnakePoses } from './scene-snakes';

/** The fraction of a move after which the mouth reaches the food. */
const BITE_TIME = 0.5;
const CRUMBS = 6;
const CRUMBS_MS = 320;
const POINTS_MS = 600;
const CONFETTI = 48;
const CONFETTI_MS = 1800;

/** The crumbs and the rising points of a meal. They last for several ticks. */
export interface MealEffect {
  cell: Cell;
  /** The column in which its points rise. */
  pointsX: number;
  color: string;
  points: number;
  /** When it began, on the clock of `arrivedAt`. */
  startedAt: number;
}

function extendDuration(scene: Scene, durationMs: number): void {
  if (scene.isAnimated) scene.durationMs = Math.max(scene.durationMs, durationMs);
}

/** A flash on whatever a snake has just hit. */
function addImpact(scene: Scene, { cells: [head], direction }: SnakePose): void {
  if (!head) return;
  extendDuration(scene, RECOIL_MS);
  scene.animations.push(({ effects }, { elapsedMs }) => {
    const scale = 0.7 * clamp(0.3 + elapsedMs / 120);
    const sprite = { paint: paintImpact, data: null, scale };
    addSpriteAtPoint(effects, scene.state.options, movePoint(head, direction, 0.62), sprite, 0.4);
  });
}

function addConfetti(scene: Scene): void {
  const { options } = scene.state;
  extendDuration(scene, CONFETTI_MS);
  scene.animations.push(({ effects }, { elapsedMs }) => {
    const progress = elapsedMs / CONFETTI_MS;
    if (progress >= 1) return;
    for (let i = 0; i < Math.min(CONFETTI, (options.cols * options.rows) / 3); i++) {
      // Multiples of irrational numbers spread evenly, and need no random generator.
      const [across, down] = [(i * 0.7549) % 1, (i * 0.5698) % 1];
      const x = across * (options.cols - 1) + 0.3 * Math.sin(i + 9 * progress);
      const y = (down * 0.6 + 0.4 * progress ** 1.5) * (options.rows - 1);
      const color = scene.settings.colors[playerColorName(i % 5)];
      const scale = clamp(Math.min(8 * progress, 4 * (1 - progress)));
      const sprite = { paint: paintConfetti, data: color, scale, angle: i + 12 * progress };
      addSpriteAtPoint(effects, options, { x, y }, sprite, 0.25);
    }
  });
}

/** @param ageMs The effect's age when the scene's state arrives. */
function addMealEffect(
  scene: Scene,
  { cell, pointsX, color, points }: MealEffect,
  ageMs: number,
): void {
  const { options } = scene.state;
  extendDuration(scene, POINTS_MS - ageMs);
  scene.animations.push(({ effects }, { elapsedMs }) => {
    const flight = (ageMs + elapsedMs) / CRUMBS_MS;
    const rise = (ageMs + elapsedMs) / POINTS_MS;
    if (flight < 0) return;

    for (let i = 0; i < CRUMBS && flight < 1 && !isTransparent(color); i++) {
      const angle = hashCell(cell) + (2 * Math.PI * i) / CRUMBS;
      const distance = lerp(i % 2 ? 1.15 : 0.85, 0.35, (1 - flight) ** 2);
      const point = {
        x: cell.x + distance * Math.cos(angle),
        y: cell.y + distance * Math.sin(angle),
      };
      const scale = 0.24 * (1 - flight ** 2);
      addSpriteAtPoint(
        effects,
        options,
        point,
        { paint: paintCrumb, data: color, scale },
        scale / 2,
      );
    }
    if (points > 0 && rise < 1) {
      // Near the top there is no room to rise into, so it starts lower.
      const y = Math.max(cell.y, 1.2) - lerp(1.2, 0.4, (1 - rise) ** 2);
      const scale = roundTo(0.2, clamp(Math.min(0.4 + 6 * rise, 6 * (1 - rise))));
      const sprite = { paint: paintPoints, data: points, scale, key: `+${points} ${scale}` };
      addSpriteAtPoint(effects, options, { x: pointsX, y }, sprite);
    }
  });
}

/**
 * Adds the effects of this tick's crashes, meals and win.
 *
 * @returns The meal effects that are still running, for the next scene to continue.
 */
export function addEffects(
  scene: Scene,
  poses: SnakePoses,
  arrivedAt: number,
  previous: { poses: SnakePoses; mealEffects: MealEffect[] } | undefined,
): MealEffect[] {
  const { state, settings, isAnimated } = scene;
  const showsMealEffects = isAnimated && !settings.isTiny;
  const mealEffects = showsMealEffects
    ? previous!.mealEffects.filter(({ startedAt }) => arrivedAt - startedAt < POINTS_MS)
    : [];

  for (const event of selectEvents(state)) {
    const pose = poses.get(event.player)!;
    // A snake with a life left has already respawned, so the crash is at its previous position.
    if (event.type === 'die') {
      const crashed = pose.outcome === 'dead' ? pose : previous?.poses.get(event.player);
      if (crashed) addImpact(scene, { ...crashed, direction: crashed.turn ?? crashed.direction });
    } else if (event.type === 'win') {
      addConfetti(scene);
    } else if (showsMealEffects && !selectIsHidden(state, event.food)) {
      const color = kindColor(settings.colors, selectKind(state, event.food.kind));
      const points = pose.score! - (previous!.poses.get(event.player)?.score ?? 0);
      const cell = event.food;
      // The points rise beside a snake that goes up or down, and so don't hide its face.
      const aside = UNIT_VECTORS[pose.direction].x ? 0 : cell.x < state.options.cols / 2 ? 1 : -1;
      const startedAt = arrivedAt + BITE_TIME * scene.moveMs;
      mealEffects.push({ cell, pointsX: cell.x + aside, color, points, startedAt });
    }
  }
  for (const effect of mealEffects) addMealEffect(scene, effect, arrivedAt - effect.startedAt);
  return mealEffects;
}
