import { opposite } from '../board/direction';
import type { Draft } from '../state/draft';
import { advanceHead, cutTail } from './bodies';
import { killSnake } from './lives';
import { willMove, pendingGrowth } from './plan-moves';

export function makeMoves(draft: Draft): void {
  const { state, plans } = draft;
  draft.phase = 'moving';
  // Tails and dead snakes are removed first, since a head may enter the cell of another snake's tail.
  for (const plan of plans) {
    const { snake, crash, waits } = plan;
    const growth = pendingGrowth(state, plan);
    if (crash) killSnake(draft, snake, crash);
    else if (waits) continue;
    else if (growth) snake.growth = growth - 1;
    else cutTail(draft, snake, 1);
  }
  for (const plan of plans) {
    if (!willMove(plan)) continue;
    plan.snake.back = opposite(plan.direction);
    advanceHead(draft, plan.snake, plan.to!);
  }
  draft.phase = 'moved';
}
