import type { Cell } from '@snake/core';
import { useEffect, useMemo, useRef, type RefObject } from 'react';
import { useTheme } from '../../theme/use-theme';
import type { BoardSize } from '../draft/draft';
import type { CellContent } from '../draft/paint-cells';
import { drawTile } from '../images/draw-tile';

const MAX_CANVAS_PIXELS = 2048;

/** Shows the cells of a stroke that is still in progress. */
export interface StrokeOverlay {
  show(cells: readonly Cell[], isErasing: boolean): void;
  clear(): void;
}

type Tiles = [even: ImageBitmap, odd: ImageBitmap];

function useTiles(content: CellContent | undefined): RefObject<Tiles | undefined> {
  const theme = useTheme();
  const tiles = useRef<Tiles>(undefined);
  useEffect(() => {
    if (!content) return;
    let isWanted = true;
    void Promise.all([drawTile(content, theme), drawTile(content, theme, true)]).then((drawn) => {
      if (isWanted) tiles.current = drawn;
    });
    return () => void (isWanted = false);
  }, [content, theme]);
  return tiles;
}

/**
 * Building a game state takes time proportional to the board's size, so it is done only when a
 * stroke ends. Until then, the stroke's cells are drawn as tile images on a canvas over the board.
 */
export function useStrokeOverlay(
  canvas: RefObject<HTMLCanvasElement | null>,
  { cols, rows }: BoardSize,
  content: CellContent | undefined,
): StrokeOverlay {
  const [painted, erased] = [useTiles(content), useTiles('floor')];
  const shown = useRef(new Map<number, Cell>());

  return useMemo(() => {
    function boxOf({ x, y }: Cell): [left: number, top: number, width: number, height: number] {
      const { width, height } = canvas.current!;
      const [left, right] = [x, x + 1].map((edge) => Math.round((edge * width) / cols));
      const [top, bottom] = [y, y + 1].map((edge) => Math.round((edge * height) / rows));
      return [left!, top!, right! - left!, bottom! - top!];
    }

    function fit(element: HTMLCanvasElement): void {
      const { clientWidth, clientHeight } = element;
      const scale = Math.min(
        devicePixelRatio,
        MAX_CANVAS_PIXELS / Math.max(clientWidth, clientHeight),
      );
      element.width = Math.round(clientWidth * scale);
      element.height = Math.round(clientHeight * scale);
    }

    return {
      show(cells, isErasing) {
        const tiles = (isErasing ? erased : painted).current;
        if (!tiles) return;
        if (!shown.current.size) fit(canvas.current!);
        const context = canvas.current!.getContext('2d')!;
        const next = new Map(cells.map((cell) => [cell.y * cols + cell.x, cell]));
        for (const [index, cell] of shown.current) {
          if (!next.has(index)) context.clearRect(...boxOf(cell));
        }
        for (const [index, cell] of next) {
          if (!shown.current.has(index))
            context.drawImage(tiles[(cell.x + cell.y) % 2]!, ...boxOf(cell));
        }
        shown.current = next;
      },
      clear() {
        const element = canvas.current;
        if (element && shown.current.size)
          element.getContext('2d')!.clearRect(0, 0, element.width, element.height);
        shown.current = new Map();
      },
    };
  }, [canvas, cols, rows, painted, erased]);
}
