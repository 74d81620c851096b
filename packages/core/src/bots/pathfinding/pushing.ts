import type { CellIndex } from '../../board/cell-index';
import { addWork } from '../../work/count-work';
import { NEVER, type BoardMap } from './board-map';

export interface Push {
  /** Where the head must be. */
  from: CellIndex;
  /** Where the piece goes. */
  to: CellIndex;
}

const DIRECTION_INDICES = [0, 1, 2, 3];

/**
 * The pushes that bring a piece nearer to a destination. The snake has to walk around the piece for
 * every change of direction, so the search minimises the number of straight runs. It works
 * backwards from the destinations.
 */
export function bestPushes(
  { area, opensAt }: BoardMap,
  piece: CellIndex,
  destinations: CellIndex[],
): Push[] {
  const next = (cell: CellIndex, way: number): CellIndex | undefined => {
    const side = area.neighbours[cell * 4 + way]!;
    return side !== cell && (side === piece || opensAt[side]! < NEVER) ? side : undefined;
  };
  const seen = new Set(destinations);
  /** Marks each cell and direction that a run has passed, since a second run would only repeat it. */
  const isPassed = new Uint8Array(opensAt.length * 4);

  for (let ends = destinations; ends.length;) {
    addWork(16 * ends.length);
    const pushes: Push[] = [];
    const starts: CellIndex[] = [];
    for (const end of ends) {
      for (const way of DIRECTION_INDICES) {
        for (let to = end, at = next(to, way); at !== undefined && !isPassed[to * 4 + way];) {
          isPassed[to * 4 + way] = 1;
          const from = next(at, way);
          if (from === undefined) break;
          if (at === piece) pushes.push({ from, to });
          if (!seen.has(at)) starts.push(at);
          seen.add(at);
          [to, at] = [at, from];
        }
      }
    }
    if (pushes.length) return pushes;
    ends = starts;
  }
  return [];
}
