import { copy, describePlan } from '../state/describe';
import type { Draft } from '../state/draft';
import { passTime } from '../state/time';
import { collide } from './collide';
import { eat } from './eat';
import { judge } from './judge';
import { revive } from './lives';
import { makeMoves } from './move';
import { steerAfterJumps } from './open-side';
import { planMoves } from './plan';
import { serveFood } from './serve';

function letTwistsSettle({ twists, plans, bites }: Draft): void {
  for (const { twist, game } of twists) twist.afterMoves?.(game, plans.map(describePlan));
  for (const { twist, game } of twists) {
    twist.onTick?.(game, { moves: plans.map(describePlan), bites: copy(bites) });
  }
}

/** Plays one tick. Every move is planned and judged before any is made. */
export function tick(draft: Draft): void {
  passTime(draft.state);
  planMoves(draft);
  collide(draft);
  makeMoves(draft);
  eat(draft);
  letTwistsSettle(draft);
  steerAfterJumps(draft);
  revive(draft);
  serveFood(draft);
  judge(draft);
}
