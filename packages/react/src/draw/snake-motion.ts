import { sameCell, type ResolvedOptions } from '@snake/core';
import { clamp } from './math';
import type { SnakePose } from './snake-pose';
import type { AnimationTime } from './scene';
import { pathPointAt, traceSnakePath, type PathPoint, type PathCell } from './snake-path';

export const RECOIL_MS = 600;

/** The positions of a snake's head and tail, in cells along its path. */
export interface SnakeEnds {
  front: number;
  back: number;
}

/** How a snake moves from its previous pose to the current one. */
export interface SnakeMotion {
  /** The snake's cells, followed by the cell that its tail is leaving. */
  path: PathCell[];
  hasMoved: boolean;
  endsAt(time: AnimationTime): SnakeEnds;
  /** The part of the path that the body covers during the whole move. */
  staticRange: SnakeEnds;
}

/** The offset of a dying snake's head, which lunges at what it hit and bounces back. */
function recoilAt({ elapsedMs }: AnimationTime): number {
  const progress = clamp(elapsedMs / RECOIL_MS);
  return -0.4 * Math.sin(progress * 3 * Math.PI) * (1 - progress) ** 2;
}

/** @param previous The pose on the previous tick. Without it, the snake doesn't move. */
export function planSnakeMotion(
  options: ResolvedOptions,
  pose: SnakePose,
  previous: SnakePose | undefined,
): SnakeMotion {
  const { cells, direction, outcome } = pose;
  const before = previous?.cells ?? [];
  const tail = cells.length - 1;
  // Only an ordinary step forward is animated. Any other change is shown at once.
  const hasMoved =
    before.length > 0 &&
    !sameCell(before[0], cells[0]) &&
    (tail === 0 || sameCell(before[0], cells[1]));
  const hasTailMoved = hasMoved && (tail === 0 || sameCell(before[tail - 1], cells[tail]));
  const vacated = hasTailMoved ? before[tail] : undefined;

  const path = traceSnakePath(options, vacated ? [...cells, vacated] : cells, direction);
  const back = path.findLastIndex(({ index }) => index === tail);
  // A tail that has gone through a portal has no path to slide along.
  if (!path[back]!.toTail) path.length = back + 1;
  const headTravel = hasMoved && path[0]!.toTail ? path.findIndex(({ index }) => index === 1) : 0;
  const tailTravel = path.length - 1 - back;

  return {
    path,
    hasMoved,
    staticRange: { front: headTravel, back },
    endsAt(time) {
      const lag = 1 - time.progress;
      const recoil =
        previous && outcome === 'dead' && previous.outcome !== 'dead' ? recoilAt(time) : 0;
      return {
        front: Math.min(headTravel * lag + recoil, back + tailTravel),
        back: back + tailTravel * lag,
      };
    },
  };
}

/** The point on the board that is `along` cells along a snake's path. */
export function pointOnSnake(
  path: PathCell[],
  { front, back }: SnakeEnds,
  along: number,
): PathPoint {
  const nearest = clamp(Math.round(along), 0, path.length - 1);
  const { cell, toHead, toTail } = path[nearest]!;
  const span = { toHead, toTail, from: front - nearest, to: back - nearest };
  const isAtHole = along > nearest ? !toTail : !toHead;
  const point = pathPointAt(span, isAtHole ? 0 : along - nearest);
  return { x: cell.x + point.x, y: cell.y + point.y, back: point.back };
}
