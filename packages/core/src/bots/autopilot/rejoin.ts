import type { Spot } from '../../board/geometry';
import type { Road } from './road';

/** The search gives up after this many steps for each cell of the lanes. */
const PATIENCE = 8;

/**
 * A way to spend some moves on the lanes without eating, while the tail leaves the cells that are
 * off them. It searches depth first, and tries the exit that has been free for longer first.
 */
export function rejoin(road: Road, moves: number): Spot[] | undefined {
  const { lanes, body, stay, isMealAt } = road;
  const opensAt = road.opensAt.slice();
  const choicesAt = (spot: Spot, move: number): Spot[] =>
    [...new Set(lanes.exits.subarray(spot * 2, spot * 2 + 2))]
      .filter((exit) => opensAt[exit]! <= move && !isMealAt[exit])
      .sort((a, b) => opensAt[b]! - opensAt[a]!);

  const path: { spot: Spot; openedAt: number }[] = [];
  const untried = [choicesAt(body.at(-1)!, 1)];
  for (let patience = PATIENCE * lanes.size; patience && untried.length; patience--) {
    const spot = untried.at(-1)!.pop();
    if (spot === undefined) {
      untried.pop();
      const undone = path.pop();
      if (undone) opensAt[undone.spot] = undone.openedAt;
    } else {
      path.push({ spot, openedAt: opensAt[spot]! });
      if (path.length === moves) return path.map((step) => step.spot);
      opensAt[spot] = path.length + stay;
      untried.push(choicesAt(spot, path.length + 1));
    }
  }
}
