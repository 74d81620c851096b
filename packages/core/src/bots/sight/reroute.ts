import { OFF_BOARD } from '../../board/cell-index';
import { directions, opposite } from '../../board/direction';
import type { Piece } from '../../entities/entities';
import { indexIn, type Frame } from './frame';

/** A food or a piece that has a say in which way a head may pass. */
export type Signed = Pick<Piece, 'x' | 'y' | 'heading' | 'deadlySides' | 'exits' | 'steers'>;

export function isSigned({ deadlySides, exits, steers }: Signed): boolean {
  return !!(deadlySides ?? exits ?? steers);
}

/** The frame's sides, as these things leave them. */
export function reroute(frame: Frame, things: Signed[]): Int32Array {
  if (!things.length) return frame.sides;
  const sides = frame.sides.slice();
  for (const thing of things) {
    const cell = indexIn(frame, thing);
    directions.forEach((way, side) => {
      if (thing.steers && thing.heading && way !== thing.heading) sides[cell * 4 + side] = cell;

      const from = frame.sides[cell * 4 + directions.indexOf(opposite(way))]!;
      if (from === cell || sides[from * 4 + side] !== cell) return;
      const exit = indexIn(frame, thing.exits?.[way]);
      if (thing.deadlySides?.includes(opposite(way))) sides[from * 4 + side] = from;
      else if (exit !== OFF_BOARD) sides[from * 4 + side] = exit;
    });
  }
  return sides;
}
