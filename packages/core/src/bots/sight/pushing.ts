import type { CellIndex } from '../../board/cell-index';
import { NEVER, type View } from './view';

export interface Push {
  /** Where the head must be. */
  from: CellIndex;
  /** Where the piece goes. */
  to: CellIndex;
}

const WAYS = [0, 1, 2, 3];

/**
 * The pushes that bring a piece nearer to a target. A snake must go round it for each turn, so the
 * search counts straight runs: from the targets backwards, pulling where the snake would push.
 */
export function bestPushes(
  { frame, opensAt }: View,
  piece: CellIndex,
  targets: CellIndex[],
): Push[] {
  const next = (cell: CellIndex, way: number): CellIndex | undefined => {
    const side = frame.sides[cell * 4 + way]!;
    return side !== cell && (side === piece || opensAt[side]! < NEVER) ? side : undefined;
  };
  const seen = new Set(targets);

  for (let ends = targets; ends.length;) {
    const pushes: Push[] = [];
    const starts: CellIndex[] = [];
    for (const end of ends) {
      for (const way of WAYS) {
        // A run that wraps right round the board comes back to its end.
        for (let to = end, at = next(to, way); at !== undefined && at !== end;) {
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
