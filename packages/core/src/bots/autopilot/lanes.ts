/*
 * Lanes turn the board into one-way streets. It is cut into blocks of 2×2, each a roundabout, and
 * where two roundabouts touch, a snake may cross over:
 *
 *     a → b → c → d        From b and from g, the ways on are c and f, and nothing else leads to
 *     ↑   ↓   ↑   ↓        those two. That is a junction: as many ways out as in. The same holds
 *     e ← f ← g ← h        of a lone way, such as a to b.
 *
 * A body that came through a junction took one way in and one way out. So a head that arrives by
 * the other way in always finds the other way out free: a snake on the lanes can't be trapped.
 */
import { rotate, type Direction } from '../../board/direction';
import { neighbourIndex, OFF_BOARD, toIndex, type CellIndex } from '../../board/cell-index';
import type { GameState } from '../../state/game-state';
import { cutIntoBlocks, type Block } from './blocks';

export interface Lanes {
  /** Two entries for each cell: its ways on, lower first. A lone way is there twice. */
  exits: Int32Array;
  /** The same for the ways in. */
  entries: Int32Array;
  /** How many cells the lanes pass through. */
  size: number;
  /**
   * With both sides odd, no loop can cover the board. One cell is then left off the lanes, and
   * stands in for the corner, which lies between the same two neighbours.
   */
  spare: CellIndex;
  corner: CellIndex;
}

/** The way round the rim of a block, clockwise. The middle of a 3×3 has none. */
function wayRound({ left, top, right, bottom }: Block, x: number, y: number): Direction | null {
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
export function layLanes(game: GameState): Lanes[] {
  const { options } = game;
  const area = options.cols * options.rows;
  const rim = new Map<CellIndex, { block: Block; way: Direction }>();
  let [spare, corner] = [OFF_BOARD, OFF_BOARD];
  for (const block of cutIntoBlocks(game)) {
    for (let y = block.top; y <= block.bottom; y++) {
      for (let x = block.left; x <= block.right; x++) {
        const cell = toIndex(options, { x, y });
        const way = wayRound(block, x, y);
        if (way) rim.set(cell, { block, way });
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
  for (const [cell, { block, way }] of rim) {
    const ahead = neighbourIndex(options, cell, way);
    join(cell, ahead);

    const outwards = rotate(way, -1);
    const across = neighbourIndex(options, cell, outwards);
    const oncoming = neighbourIndex(options, ahead, outwards);
    const other = rim.get(oncoming);
    const touchesCorner = [cell, ahead, across, oncoming].includes(corner);
    if (other && other.block !== block && !touchesCorner) join(cell, across);
  }

  const lanes: Lanes = { exits, entries, size: rim.size, spare, corner };
  const [start] = rim.keys();
  if (start === undefined || !isConnected(lanes, start)) return [];
  return [lanes, { ...lanes, exits: entries, entries: exits }];
}

/** The cell on the lanes that a cell counts as. */
export function onLanes({ spare, corner }: Lanes, cell: CellIndex): CellIndex {
  return cell === spare ? corner : cell;
}
