import { sameCell, type ResolvedOptions } from '@snake/core';
import { clamp } from './numbers';
import type { Pose } from './pose';
import type { Moment } from './scene';
import { bearingAt, traceSpine, type Bearing, type Link } from './spine';

export const RECOIL_MS = 600;

/** Where a snake's two ends are, in cells along its spine. */
export interface Ends {
  front: number;
  back: number;
}

/** A snake's way from its last pose into this one. */
export interface Glide {
  /** Its cells, and then the one that its tail is leaving. */
  spine: Link[];
  hasMoved: boolean;
  endsAt(moment: Moment): Ends;
  /** The ends at their closest, between which the body stays put. */
  settled: Ends;
}

/** How far behind its cell a dying head is: it lunges at what it hit, and bounces back. */
function recoilAt({ elapsedMs }: Moment): number {
  const progress = clamp(elapsedMs / RECOIL_MS);
  return -0.4 * Math.sin(progress * 3 * Math.PI) * (1 - progress) ** 2;
}

/** @param last The pose that it moves from. Without one, it is at rest. */
export function planGlide(options: ResolvedOptions, pose: Pose, last: Pose | undefined): Glide {
  const { cells, direction, fate } = pose;
  const before = last?.cells ?? [];
  const tail = cells.length - 1;
  // It has crawled on if each cell follows the one before. Anything else is shown at once.
  const hasMoved =
    before.length > 0 &&
    !sameCell(before[0], cells[0]) &&
    (tail === 0 || sameCell(before[0], cells[1]));
  const hasTailMoved = hasMoved && (tail === 0 || sameCell(before[tail - 1], cells[tail]));
  const left = hasTailMoved ? before[tail] : undefined;

  const spine = traceSpine(options, left ? [...cells, left] : cells, direction);
  const back = spine.findLastIndex(({ index }) => index === tail);
  // An end that has gone through a hole has no way to glide along.
  if (!spine[back]!.toTail) spine.length = back + 1;
  const headTravel = hasMoved && spine[0]!.toTail ? spine.findIndex(({ index }) => index === 1) : 0;
  const tailTravel = spine.length - 1 - back;

  return {
    spine,
    hasMoved,
    settled: { front: headTravel, back },
    endsAt(moment) {
      const lag = 1 - moment.slide;
      const recoil = last && fate === 'dead' && last.fate !== 'dead' ? recoilAt(moment) : 0;
      return {
        front: Math.min(headTravel * lag + recoil, back + tailTravel),
        back: back + tailTravel * lag,
      };
    },
  };
}

/** The point on the board that lies so far along a spine. */
export function locate(spine: Link[], { front, back }: Ends, along: number): Bearing {
  const nearest = clamp(Math.round(along), 0, spine.length - 1);
  const { cell, toHead, toTail } = spine[nearest]!;
  const stretch = { toHead, toTail, from: front - nearest, to: back - nearest };
  const isAtHole = along > nearest ? !toTail : !toHead;
  const bearing = bearingAt(stretch, isAtHole ? 0 : along - nearest);
  return { x: cell.x + bearing.x, y: cell.y + bearing.y, back: bearing.back };
}
