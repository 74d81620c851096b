import { usesFairPlay } from '../placement/fairness';
import { reportSpawn } from '../rules/bodies';
import { servePendingFood } from '../rules/serve-food';
import type { Draft } from '../state/draft';
import { markDeadEndsAndUnreachableCells } from './mark-floor';

/** Turns a board that has been laid out into a game that is ready to start. */
export function setUpGame(draft: Draft): void {
  if (usesFairPlay(draft.state)) markDeadEndsAndUnreachableCells(draft);
  for (const { twist, game } of draft.twists) twist.onSetUp?.(game);
  reportSpawn(draft, draft.state.snakes);
  servePendingFood(draft);
}
