import type { Cell } from '@snake/core';
import { cellKey } from '../draft/draft';
import type { CellTracker } from './track-cells';

/** With more added items than this, they count as new and not as moved. */
const MAX_MOVED_ITEMS = 100;

/**
 * Pairs each old item with the new item that it became, and returns the new items in the old order,
 * followed by the added ones. An item that is gone pairs with the nearest added one, as a move.
 */
export function matchItems<Item>(
  oldItems: readonly Item[],
  newItems: readonly Item[],
  cellsOf: (item: Item) => readonly Cell[],
  track: CellTracker | undefined,
): [item: Item, old?: Item][] {
  if (!track) return newItems.map((item) => [item]);
  const itemAt = new Map(
    newItems.flatMap((item) => cellsOf(item).map((cell) => [cellKey(cell), item])),
  );
  const added = new Set(newItems);
  const take = (item: Item | undefined): Item | undefined =>
    item && added.delete(item) ? item : undefined;

  function findInPlace(old: Item): Item | undefined {
    const cells = cellsOf(old).flatMap((cell) => track!(cell) ?? []);
    return cells.map((cell) => itemAt.get(cellKey(cell))).find((item) => item && added.has(item));
  }
  function findNearest(old: Item): Item | undefined {
    const { x, y } = cellsOf(old)[0]!;
    const distanceTo = (item: Item): number =>
      Math.abs(cellsOf(item)[0]!.x - x) + Math.abs(cellsOf(item)[0]!.y - y);
    return [...added].reduce<Item | undefined>(
      (best, item) => (best && distanceTo(best) <= distanceTo(item) ? best : item),
      undefined,
    );
  }

  const matches = oldItems.map((old) => take(findInPlace(old)));
  const isFewMoves = added.size <= MAX_MOVED_ITEMS;
  const kept = oldItems.flatMap((old, index): [Item, Item][] => {
    const item = matches[index] ?? (isFewMoves ? take(findNearest(old)) : undefined);
    return item ? [[item, old]] : [];
  });
  return [...kept, ...Array.from(added, (item): [Item] => [item])];
}
