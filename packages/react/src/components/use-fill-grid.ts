import { limits } from '@snake/core';
import type { RefObject } from 'react';
import { watchResize } from '../dom/watch-resize';
import { borderWidth } from '../draw/paint-settings';
import { useIsomorphicLayoutEffect } from '../hooks/use-isomorphic-layout-effect';
import type { GameStore } from '../store/game-store';
import type { Appearance } from './use-appearance';

const DEFAULT_CELL_SIZE = 32;
/** A smaller grid is no game. */
const MIN_CELLS = 5;

/** For the `fill` prop: tells the game how many columns and rows fit in the field. */
export function useFillGrid(
  store: GameStore,
  ref: RefObject<HTMLElement | null>,
  { fill, cellSize = DEFAULT_CELL_SIZE, theme }: Appearance,
): void {
  const frameCells = 2 * borderWidth(theme);
  useIsomorphicLayoutEffect(() => {
    if (!fill) return;
    const field = ref.current!;
    const countCells = (pixels: number, cellPixels: number): number =>
      Math.min(Math.max(Math.round(pixels / cellPixels) - frameCells, MIN_CELLS), limits.maxSide);

    const unwatch = watchResize([field], () => {
      const { clientWidth: width, clientHeight: height } = field;
      // A hidden board keeps the grid that it has.
      if (!width || !height) return;
      // The longer side is counted last, where a part of a cell that is left over shows least.
      const [short, long] = [Math.min(width, height), Math.max(width, height)];
      const shortCells = countCells(short, cellSize);
      const longCells = countCells(long, short / (shortCells + frameCells));
      const [cols, rows] = width < height ? [shortCells, longCells] : [longCells, shortCells];
      store.requestGridSize?.({ cols, rows });
    });
    return () => {
      unwatch();
      store.requestGridSize?.(undefined);
    };
  }, [store, ref, fill, cellSize, frameCells]);
}
