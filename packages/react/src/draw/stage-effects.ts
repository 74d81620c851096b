import { selectEvents, selectIsHidden, selectKind, type Cell } from '@snake/core';
import { playerColorName } from '../themes/theme';
import { scatter, shift, STEPS } from './cells';
import { isClear } from './paint-settings';
import { RECOIL_MS } from './glide';
import { spread } from './layer';
import { clamp, mix, roundTo } from './numbers';
import { paintConfetti, paintCrumb, paintImpact, paintPoints } from './paint-effects';
import { colorOf } from './paint-item';
import type { Pose } from './pose';
import type { Scene } from './scene';
import type { Poses } from './stage-snakes';

/** The share of a move after which the jaws reach the food. */
const BITE_TIME = 0.5;
const CRUMBS = 6;
const CRUMBS_MS = 320;
const POINTS_MS = 600;
const CONFETTI = 48;
const CONFETTI_MS = 1800;

/** A meal's crumbs and points, which outlast its tick. */
export interface Burst {
  cell: Cell;
  /** The column in which its points rise. */
  pointsX: number;
  color: string;
  points: number;
  /** When it began, on the clock of `arrivedAt`. */
  startedAt: number;
}

function lastFor(scene: Scene, durationMs: number): void {
  if (scene.isAnimated) scene.durationMs = Math.max(scene.durationMs, durationMs);
}

/** A flash on whatever a snake has just hit. */
function stageImpact(scene: Scene, { cells: [head], direction }: Pose): void {
  if (!head) return;
  lastFor(scene, RECOIL_MS);
  scene.actors.push(({ effects }, { elapsedMs }) => {
    const scale = 0.7 * clamp(0.3 + elapsedMs / 120);
    const sprite = { paint: paintImpact, data: null, scale };
    spread(effects, scene.state.options, shift(head, direction, 0.62), sprite, 0.4);
  });
}

function stageConfetti(scene: Scene): void {
  const { options } = scene.state;
  lastFor(scene, CONFETTI_MS);
  scene.actors.push(({ effects }, { elapsedMs }) => {
    const progress = elapsedMs / CONFETTI_MS;
    if (progress >= 1) return;
    for (let i = 0; i < Math.min(CONFETTI, (options.cols * options.rows) / 3); i++) {
      // Steps of irrational size scatter evenly, and the same way each time.
      const [across, down] = [(i * 0.7549) % 1, (i * 0.5698) % 1];
      const x = across * (options.cols - 1) + 0.3 * Math.sin(i + 9 * progress);
      const y = (down * 0.6 + 0.4 * progress ** 1.5) * (options.rows - 1);
      const color = scene.finish.colors[playerColorName(i % 5)];
      const scale = clamp(Math.min(8 * progress, 4 * (1 - progress)));
      const sprite = { paint: paintConfetti, data: color, scale, angle: i + 12 * progress };
      spread(effects, options, { x, y }, sprite, 0.25);
    }
  });
}

/** @param ageMs How old it is when the scene's state comes. */
function stageBurst(scene: Scene, { cell, pointsX, color, points }: Burst, ageMs: number): void {
  const { options } = scene.state;
  lastFor(scene, POINTS_MS - ageMs);
  scene.actors.push(({ effects }, { elapsedMs }) => {
    const flight = (ageMs + elapsedMs) / CRUMBS_MS;
    const rise = (ageMs + elapsedMs) / POINTS_MS;
    if (flight < 0) return;

    for (let i = 0; i < CRUMBS && flight < 1 && !isClear(color); i++) {
      const angle = scatter(cell) + (2 * Math.PI * i) / CRUMBS;
      const distance = mix(i % 2 ? 1.15 : 0.85, 0.35, (1 - flight) ** 2);
      const point = {
        x: cell.x + distance * Math.cos(angle),
        y: cell.y + distance * Math.sin(angle),
      };
      const scale = 0.24 * (1 - flight ** 2);
      spread(effects, options, point, { paint: paintCrumb, data: color, scale }, scale / 2);
    }
    if (points > 0 && rise < 1) {
      // Near the top there is no room to rise into, so it starts lower.
      const y = Math.max(cell.y, 1.2) - mix(1.2, 0.4, (1 - rise) ** 2);
      const scale = roundTo(0.2, clamp(Math.min(0.4 + 6 * rise, 6 * (1 - rise))));
      const sprite = { paint: paintPoints, data: points, scale, key: `+${points} ${scale}` };
      spread(effects, options, { x: pointsX, y }, sprite);
    }
  });
}

/**
 * Shows what the tick caused: crashes, meals and a win.
 *
 * @returns The bursts that are under way, for the next scene to go on with.
 */
export function stageEffects(
  scene: Scene,
  poses: Poses,
  arrivedAt: number,
  last: { poses: Poses; bursts: Burst[] } | undefined,
): Burst[] {
  const { state, finish, isAnimated } = scene;
  const canBurst = isAnimated && !finish.isTiny;
  const bursts = canBurst
    ? last!.bursts.filter(({ startedAt }) => arrivedAt - startedAt < POINTS_MS)
    : [];

  for (const event of selectEvents(state)) {
    const pose = poses.get(event.player)!;
    // With a life left, a snake is already somewhere else, and it crashed where it last was.
    if (event.type === 'die') {
      const crashed = pose.fate === 'dead' ? pose : last?.poses.get(event.player);
      if (crashed) stageImpact(scene, { ...crashed, direction: crashed.turn ?? crashed.direction });
    } else if (event.type === 'win') {
      stageConfetti(scene);
    } else if (canBurst && !selectIsHidden(state, event.food)) {
      const color = colorOf(finish.colors, selectKind(state, event.food.kind));
      const points = pose.score! - (last!.poses.get(event.player)?.score ?? 0);
      const cell = event.food;
      // The points rise beside a snake that goes up or down, and so don't hide its face.
      const aside = STEPS[pose.direction].x ? 0 : cell.x < state.options.cols / 2 ? 1 : -1;
      const startedAt = arrivedAt + BITE_TIME * scene.slideMs;
      bursts.push({ cell, pointsX: cell.x + aside, color, points, startedAt });
    }
  }
  for (const burst of bursts) stageBurst(scene, burst, arrivedAt - burst.startedAt);
  return bursts;
}
