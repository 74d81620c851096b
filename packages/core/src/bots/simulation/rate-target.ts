import { neighbour, sameCell } from '../../board/cell';
import { directions, opposite, type Direction } from '../../board/direction';
import { addHead, removeTail } from '../../state/body';
import { draftNextTick } from '../../state/draft';
import type { GameState } from '../../state/game-state';
import { isFree, occupantsOf } from '../../state/grid';
import type { Target } from '../pathfinding/targets';
import type { Simulator } from './simulator';

/**
 * What happens when the head enters a target's cell, from worst to best. A target is `useful` if it
 * is used up or adds to the score, and `rewarding` if it does both or wins the game.
 */
export const RATINGS = { harmful: 0, useless: 1, unknown: 2, useful: 3, rewarding: 4 };

/** The share of the budget that rating leaves for finding a route. */
const RESERVE = 0.6;

/** The same game with the head moved next to the target, as if through a portal. */
function withHeadBeside(
  { start, player }: Simulator,
  target: Target,
  side: Direction,
): GameState | undefined {
  const cell = neighbour(start.options, target, side);
  if (sameCell(cell, start.snakes[player]!.head)) return start;
  if (!isFree(start, cell)) return;
  const draft = draftNextTick(start);
  const snake = draft.state.snakes[player]!;
  addHead(draft, snake, cell!);
  removeTail(draft, snake);
  Object.assign(snake, { direction: opposite(side), back: side });
  return { ...draft.state, tick: start.tick };
}

function isStillThere(state: GameState, target: Target): boolean {
  return occupantsOf(state, target).some(
    (occupant) =>
      (occupant.type === 'piece' && occupant.piece.kind === target.kind) ||
      (occupant.type === 'food' && occupant.food.kind === target.kind),
  );
}

function rateOutcome({ start, player }: Simulator, target: Target, end: GameState): number {
  if (end.status === 'won') return RATINGS.rewarding;
  const gain = end.snakes[player]!.score - start.snakes[player]!.score;
  const hasHarmfulEvent = end.twistEvents.some((event) => event.harmful && event.player === player);
  if (gain < 0 || hasHarmfulEvent) return RATINGS.harmful;
  const [isUsedUp, scores] = [!isStillThere(end, target), gain > 0];
  if (isUsedUp && scores) return RATINGS.rewarding;
  return isUsedUp || scores ? RATINGS.useful : RATINGS.useless;
}

/** Rates a target by simulating only the last move onto it, however far away it is. */
export function rateTarget(simulator: Simulator, target: Target): number {
  const { start, player } = simulator;
  const { head, back } = start.snakes[player]!;
  for (const side of directions) {
    const isBehindHead =
      sameCell(neighbour(start.options, head, back), target) && side === opposite(back);
    const before =
      !target.deadlySides?.includes(side) &&
      !isBehindHead &&
      withHeadBeside(simulator, target, side);
    if (!before) continue;
    const result = simulator.move(before, opposite(side), RESERVE);
    if (result === 'blocked') return RATINGS.useless;
    return typeof result === 'string' ? RATINGS[result] : rateOutcome(simulator, target, result);
  }
  return RATINGS.unknown;
}
