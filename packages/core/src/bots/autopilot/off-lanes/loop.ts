/*
 * Without lanes, a snake is safe while it can close a loop: a way from its head onto its own trail,
 * which it can then follow for ever.
 */
import type { CellIndex } from '../../../board/cell-index';
import type { Prospect } from '../../sight/escape';
import { around, sideTo } from '../../sight/frame';
import { search } from '../../sight/search';
import { NEVER, type View } from '../../sight/view';

/** How many steps the search for a winding loop may take back, unless it is told otherwise. */
const RETREATS = 100;

/** The body from the head to where it jumps, if it does. A trail can't be followed across a jump. */
function unbrokenPart({ sides }: View, body: CellIndex[]): CellIndex[] {
  const jump = body.findIndex((cell, i) => i > 0 && sideTo(sides, cell, body[i - 1]!) < 0);
  return jump < 0 ? body : body.slice(0, jump);
}

/** A loop that may wind, so as to wait for the tail. It searches depth first, and keeps near the tail. */
function windingLoop(
  view: View,
  { body, growth }: Prospect,
  opensAt: Int32Array,
  retreats: number,
): CellIndex[] | undefined {
  const {
    sides,
    frame: { cols },
  } = view;
  const trail = body.toReversed();
  const isOnLoop = new Uint8Array(opensAt.length);
  for (const cell of unbrokenPart(view, body)) isOnLoop[cell] = 1;
  const stay = Math.max(body.length + growth, 3);

  /** The open cells beside the trail's end, with the nearest to the tail last. */
  function choicesOn(move: number): CellIndex[] {
    const tail = trail[Math.max(move - 1 - growth, 0)]!;
    const gap = (cell: CellIndex): number =>
      Math.abs((cell % cols) - (tail % cols)) +
      Math.abs(Math.floor(cell / cols) - Math.floor(tail / cols));
    const open = around(sides, trail.at(-1)!).filter((cell) => opensAt[cell]! <= move);
    return open.length > 1 ? open.sort((a, b) => gap(b) - gap(a)) : open;
  }

  const openedAt: number[] = [];
  for (const untried = [choicesOn(1)]; ;) {
    const cell = untried.at(-1)!.pop();
    if (cell === undefined) {
      if (!openedAt.length || retreats === 0) return;
      retreats--;
      const undone = trail.pop()!;
      opensAt[undone] = openedAt.pop()!;
      isOnLoop[undone] = 0;
      untried.pop();
      continue;
    }
    trail.push(cell);
    if (isOnLoop[cell]) return trail.slice(body.length);
    isOnLoop[cell] = 1;
    openedAt.push(opensAt[cell]!);
    const move = openedAt.length;
    opensAt[cell] = move + stay;
    untried.push(choicesOn(move + 1));
  }
}

/** A way to close a loop that keeps off some cells. It may count on the tail moving on. */
export function findLoop(
  view: View,
  prospect: Prospect,
  avoided: CellIndex[],
  retreats = RETREATS,
): CellIndex[] | undefined {
  const { body } = prospect;
  const opensAt = prospect.opensAt.slice();
  for (const cell of avoided) opensAt[cell] = NEVER;
  const isWhole = unbrokenPart(view, body) === body;
  const direct = isWhole ? search(view.sides, opensAt, body[0]!, body).route : undefined;
  return direct ?? windingLoop(view, prospect, opensAt, retreats);
}

/**
 * A way to the tail through cells that are free already. No food of one cell's growth can spoil it:
 * the tail waits for one move, and the head has one cell less to go.
 */
export function findClearLoop(view: View, prospect: Prospect): CellIndex[] | undefined {
  const { body, growth } = prospect;
  if (growth || unbrokenPart(view, body) !== body) return;
  const opensAt = prospect.opensAt.slice();
  for (const cell of body.slice(0, -1)) opensAt[cell] = NEVER;
  return search(view.sides, opensAt, body[0]!, body.slice(-1)).route;
}
