import type { Cell } from '@snake/core';
import { useEffect, useMemo, useRef, type RefObject } from 'react';
import { useTheme } from '../../theme/use-theme';
import type { Size } from '../draft/draft';
import type { Paint } from '../draft/paint';
import { drawTile } from '../pictures/tiles';

const MOST_PIXELS = 2048;

/** Shows a stroke while it is being made. */
export interface Ink {
  show(cells: readonly Cell[], isErasing: boolean): void;
  wipe(): void;
}

type Tiles = [even: ImageBitmap, odd: ImageBitmap];

function useTiles(paint: Paint | undefined): RefObject<Tiles | undefined> {
  const theme = useTheme();
  const tiles = useRef<Tiles>(undefined);
  useEffect(() => {
    if (!paint) return;
    let isWanted = true;
    void Promise.all([drawTile(paint, theme), drawTile(paint, theme, true)]).then((drawn) => {
      if (isWanted) tiles.current = drawn;
    });
    return () => void (isWanted = false);
  }, [paint, theme]);
  return tiles;
}

/**
 * A new state costs as much as the board is large, so none is made until a stroke ends. Until then
 * its cells are stamped on a canvas over the board, with the library's own pictures of them.
 */
export function useInk(
  canvas: RefObject<HTMLCanvasElement | null>,
  { cols, rows }: Size,
  paint: Paint | undefined,
): Ink {
  const [painted, erased] = [useTiles(paint), useTiles('floor')];
  const shown = useRef(new Map<number, Cell>());

  return useMemo(() => {
    function boxOf({ x, y }: Cell): [left: number, top: number, width: number, height: number] {
      const { width, height } = canvas.current!;
      const [left, right] = [x, x + 1].map((edge) => Math.round((edge * width) / cols));
      const [top, bottom] = [y, y + 1].map((edge) => Math.round((edge * height) / rows));
      return [left!, top!, right! - left!, bottom! - top!];
    }

    function fit(sheet: HTMLCanvasElement): void {
      const { clientWidth, clientHeight } = sheet;
      const scale = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(clientWidth, clientHeight));
      sheet.width = Math.round(clientWidth * scale);
      sheet.height = Math.round(clientHeight * scale);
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
      wipe() {
        const sheet = canvas.current;
        if (sheet && shown.current.size)
          sheet.getContext('2d')!.clearRect(0, 0, sheet.width, sheet.height);
        shown.current = new Map();
      },
    };
  }, [canvas, cols, rows, painted, erased]);
}
