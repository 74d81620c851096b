import type { GameState } from '../../state/game-state';
import { isWall } from '../../state/grid';

/** A rectangle of open cells, two or three each way. Its bounds are inclusive. */
export interface Block {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Cuts a side into bands of two. The last band of an odd side takes three. */
function bands(hasOpenCell: boolean[]): [first: number, last: number][] {
  const end = hasOpenCell.lastIndexOf(true);
  const cut: [number, number][] = [];
  for (let at = hasOpenCell.indexOf(true); at < end; at += 2) {
    cut.push([at, at + 2 === end ? end : at + 1]);
  }
  return cut;
}

/** Tiles the open cells, within any frame of walls. If a wall cuts into a block, there are none. */
export function cutIntoBlocks(game: GameState): Block[] {
  const { cols, rows } = game.options;
  const isOpen = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => !isWall(game, { x, y })),
  );
  const columns = bands(isOpen[0]!.map((_, x) => isOpen.some((row) => row[x])));

  const blocks: Block[] = [];
  for (const [top, bottom] of bands(isOpen.map((row) => row.includes(true)))) {
    for (const [left, right] of columns) {
      const cells = isOpen.slice(top, bottom + 1).flatMap((row) => row.slice(left, right + 1));
      if (!cells.includes(true)) continue;
      if (cells.includes(false)) return [];
      blocks.push({ left, top, right, bottom });
    }
  }
  return blocks;
}
