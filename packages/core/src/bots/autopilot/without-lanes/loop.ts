/*
 * Without lanes, a snake is safe while it can close a loop: a route from its head to a cell of its
 * body, which it can then follow for ever.
 */
import type { CellIndex } from '../../../board/cell-index';
import type { SnakeAfterRoute } from '../../pathfinding/escape-route';
import { neighboursOf, directionIndexTo } from '../../pathfinding/search-area';
import { findShortestRoute } from '../../pathfinding/breadth-first';
import { NEVER, type BoardMap } from '../../pathfinding/board-map';
import { addWork } from '../../../work/count-work';

/** The default limit on backtracking in the search for a winding loop. */
const MAX_BACKTRACKS = 100;

/**
 * The body from the head up to the first gap, such as a portal leaves. A loop can't cross a gap.
 */
function unbrokenPart({ neighbours }: BoardMap, body: CellIndex[]): CellIndex[] {
  const jump = body.findIndex(
    (cell, i) => i > 0 && directionIndexTo(neighbours, cell, body[i - 1]!) < 0,
  );
  return jump < 0 ? body : body.slice(0, jump);
}

/**
 * A loop with detours that give the tail time to move. The search is depth first, near the tail.
 */
function windingLoop(
  map: BoardMap,
  { body, growth }: SnakeAfterRoute,
  opensAt: Int32Array,
  backtracks: number,
): CellIndex[] | undefined {
  const {
    neighbours,
    area: { cols },
  } = map;
  const trail = body.toReversed();
  const isOnLoop = new Uint8Array(opensAt.length);
  for (const cell of unbrokenPart(map, body)) isOnLoop[cell] = 1;
  const occupiedFor = Math.max(body.length + growth, 3);

  /** The open cells beside the trail's end, with the nearest to the tail last. */
  function choicesOn(move: number): CellIndex[] {
    const tail = trail[Math.max(move - 1 - growth, 0)]!;
    const gap = (cell: CellIndex): number =>
      Math.abs((cell % cols) - (tail % cols)) +
      Math.abs(Math.floor(cell / cols) - Math.floor(tail / cols));
    const open = neighboursOf(neighbours, trail.at(-1)!).filter((cell) => opensAt[cell]! <= move);
    return open.length > 1 ? open.sort((a, b) => gap(b) - gap(a)) : open;
  }

  const openedAt: number[] = [];
  for (const untried = [choicesOn(1)]; ;) {
    addWork(4);
    const cell = untried.at(-1)!.pop();
    if (cell === undefined) {
      if (!openedAt.length || backtracks === 0) return;
      backtracks--;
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
    opensAt[cell] = move + occupiedFor;
    untried.push(choicesOn(move + 1));
  }
}

/** A loop that stays off the `avoided` cells. It may rely on the tail moving away. */
export function findLoop(
  map: BoardMap,
  future: SnakeAfterRoute,
  avoided: CellIndex[],
  backtracks = MAX_BACKTRACKS,
): CellIndex[] | undefined {
  const { body } = future;
  const opensAt = future.opensAt.slice();
  for (const cell of avoided) opensAt[cell] = NEVER;
  const isWhole = unbrokenPart(map, body) === body;
  const direct = isWhole
    ? findShortestRoute(map.neighbours, opensAt, body[0]!, body).route
    : undefined;
  return direct ?? windingLoop(map, future, opensAt, backtracks);
}

/**
 * A route to the tail through cells that are already free. A food with growth 1 on it does no harm:
 * the tail waits for one move, and the head is one cell nearer.
 */
export function findClearLoop(map: BoardMap, future: SnakeAfterRoute): CellIndex[] | undefined {
  const { body, growth } = future;
  if (growth || unbrokenPart(map, body) !== body) return;
  const opensAt = future.opensAt.slice();
  for (const cell of body.slice(0, -1)) opensAt[cell] = NEVER;
  return findShortestRoute(map.neighbours, opensAt, body[0]!, body.slice(-1)).route;
}
