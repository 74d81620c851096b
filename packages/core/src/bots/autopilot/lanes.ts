/*
 * Lanes make every move on the board one-way. The board is divided into 2×2 blocks, each a small
 * loop, and a snake may cross over where two blocks touch:
 *
 *     a → b → c → d        The exits of both b and g are c and f, and nothing else leads to those
 *     ↑   ↓   ↑   ↓        two cells. That is a junction: it has as many exits as entries. The same
 *     e ← f ← g ← h        is true of a single link, such as a to b.
 *
 * A body that passes through a junction uses one entry and one exit. So a head that arrives by the
 * other entry always finds the other exit free: a snake on the lanes can't be trapped.
 */
import { rotate, type Direction } from '../../board/direction';
import { neighbourIndex, OFF_BOARD, toIndex, type CellIndex } from '../../board/cell-index';
import type { GameState } from '../../state/game-state';
import { addWork } from '../../work/count-work';
import { cutIntoBlocks, type Block } from './blocks';

export interface Lanes {
  /** Two entries per cell: its exits, lower index first. A single exit is listed twice. */
  exits: Int32Array;
  /** The same for the cells that lead into each cell. */
  entries: Int32Array;
  /** How many cells the lanes pass through. */
  size: number;
  /**
   * If `cols` and `rows` are both odd, no loop can cover the board. One spare cell is then left off
   * the lanes. It has the same two neighbours as the corner, and the snake can take either of them.
   */
  spare: CellIndex;
  corner: CellIndex;
}

/** The clockwise direction along a block's border, or `null` for the middle of a 3×3 block. */
function clockwiseDirection(
  { left, top, right, bottom }: Block,
  x: number,
  y: number,
): Direction | null {
  if (y === top && x < right) return 'right';
  if (x === right && y < bottom) return 'down';
  if (y === bottom && x > left) return 'left';
  return x === left ? 'up' : null;
}

function link(pairs: Int32Array, cell: CellIndex, other: CellIndex): void {
  const known = pairs[cell * 2] === OFF_BOARD ? other : pairs[cell * 2]!;
  pairs[cell * 2] = Math.min(known, other);
  pairs[cell * 2 + 1] = Math.max(known, other);
}

function isConnected({ exits, size }: Lanes, start: CellIndex): boolean {
  const reached = new Set([start]);
  for (const cell of reached) reached.add(exits[cell * 2]!).add(exits[cell * 2 + 1]!);
  return reached.size === size;
}

/** The lanes of a board, clockwise and anticlockwise, or none if its walls don't allow them. */
export function buildLanes(game: GameState): Lanes[] {
  const { options } = game;
  const area = options.cols * options.rows;
  addWork(16 * area);
  const border = new Map<CellIndex, { block: Block; way: Direction }>();
  let [spare, corner] = [OFF_BOARD, OFF_BOARD];
  for (const block of cutIntoBlocks(game)) {
    for (let y = block.top; y <= block.bottom; y++) {
      for (let x = block.left; x <= block.right; x++) {
        const cell = toIndex(options, { x, y });
        const way = clockwiseDirection(block, x, y);
        if (way) border.set(cell, { block, way });
        else [spare, corner] = [cell, toIndex(options, { x: x + 1, y: y + 1 })];
      }
    }
  }

  const exits = new Int32Array(area * 2).fill(OFF_BOARD);
  const entries = exits.slice();
  const join = (from: CellIndex, to: CellIndex): void => {
    link(exits, from, to);
    link(entries, to, from);
  };
  for (const [cell, { block, way }] of border) {
    const ahead = neighbourIndex(options, cell, way);
    join(cell, ahead);

    const outwards = rotate(way, -1);
    const across = neighbourIndex(options, cell, outwards);
    const oncoming = neighbourIndex(options, ahead, outwards);
    const other = border.get(oncoming);
    const touchesCorner = [cell, ahead, across, oncoming].includes(corner);
    if (other && other.block !== block && !touchesCorner) join(cell, across);
  }

  const lanes: Lanes = { exits, entries, size: border.size, spare, corner };
  const [start] = border.keys();
  if (start === undefined || !isConnected(lanes, start)) return [];
  return [lanes, { ...lanes, exits: entries, entries: exits }];
}

/** Maps the spare cell to the corner. Every other cell maps to itself. */
export function toLaneCell({ spare, corner }: Lanes, cell: CellIndex): CellIndex {
  return cell === spare ? corner : cell;
}
