import type { Draft } from '../state/draft';
import { deepCopy, toMove } from '../state/public-copies';
import { advanceGameTime } from '../state/time';
import { detectCollisions } from './collisions';
import { eatFoods } from './eat';
import { endGameIfOver } from './game-end';
import { respawnSnakes } from './lives';
import { makeMoves } from './make-moves';
import { planMoves } from './plan-moves';
import { steerAfterJumps } from './reverse-and-jump';
import { servePendingFood } from './serve-food';

function runTwistsAfterMoves({ twists, plans, bites }: Draft): void {
  for (const { twist, game } of twists) twist.afterMoves?.(game, plans.map(toMove));
  for (const { twist, game } of twists) {
    twist.onTick?.(game, { moves: plans.map(toMove), bites: deepCopy(bites) });
  }
}

/** Plays one tick. Every move is planned and checked for collisions before any is made. */
export function tick(draft: Draft): void {
  advanceGameTime(draft.state);
  planMoves(draft);
  detectCollisions(draft);
  makeMoves(draft);
  eatFoods(draft);
  runTwistsAfterMoves(draft);
  steerAfterJumps(draft);
  respawnSnakes(draft);
  servePendingFood(draft);
  endGameIfOver(draft);
}
