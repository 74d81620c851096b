import type { GameState } from '../../state/game-state';
import { isWall } from '../../state/grid';

/** A rectangle of open cells, two or three each way. Its bounds are inclusive. */
export interface Block {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Splits the columns or rows into bands of two. With an odd number, the last band has three. */
function bands(hasOpenCell: boolean[]): [first: number, last: number][] {
  const end = hasOpenCell.lastIndexOf(true);
  const cut: [number, number][] = [];
  for (let at = hasOpenCell.indexOf(true); at < end; at += 2) {
    cut.push([at, at + 2 === end ? end : at + 1]);
  }
  return cut;
}

/** Divides the open cells into blocks. Returns none if any block would contain a wall. */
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
