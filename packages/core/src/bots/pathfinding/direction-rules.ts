import { OFF_BOARD } from '../../board/cell-index';
import { directions, opposite } from '../../board/direction';
import type { Piece } from '../../entities/entities';
import { toAreaIndex, type SearchArea } from './search-area';

/** A food or piece that restricts or redirects a head, depending on its direction. */
export type DirectionalThing = Pick<
  Piece,
  'x' | 'y' | 'heading' | 'deadlySides' | 'exits' | 'steers'
>;

export function isDirectional({ deadlySides, exits, steers }: DirectionalThing): boolean {
  return !!(deadlySides ?? exits ?? steers);
}

/** The area's neighbour table, with deadly moves removed and redirected moves changed. */
export function applyDirectionRules(area: SearchArea, things: DirectionalThing[]): Int32Array {
  if (!things.length) return area.neighbours;
  const neighbours = area.neighbours.slice();
  for (const thing of things) {
    const cell = toAreaIndex(area, thing);
    directions.forEach((way, side) => {
      if (thing.steers && thing.heading && way !== thing.heading)
        neighbours[cell * 4 + side] = cell;

      const from = area.neighbours[cell * 4 + directions.indexOf(opposite(way))]!;
      if (from === cell || neighbours[from * 4 + side] !== cell) return;
      const exit = toAreaIndex(area, thing.exits?.[way]);
      if (thing.deadlySides?.includes(opposite(way))) neighbours[from * 4 + side] = from;
      else if (exit !== OFF_BOARD) neighbours[from * 4 + side] = exit;
    });
  }
  return neighbours;
}
