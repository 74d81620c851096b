import { sameCell } from '../board/cell';
import type { Direction } from '../board/direction';
import type { Crash } from '../entities/causes';
import type { Draft, PlannedMove } from '../state/draft';
import type { Snake } from '../state/game-state';
import { inDifferentLayers, isOutOfOrder } from '../state/kinds';
import { addWork } from '../work/count-work';
import { findObstacle } from './obstacles';
import { planMove } from './plan-moves';
import { facesNeck } from './steer';

/** Where heads meet, only a strictly longest snake survives. Heads that swap places both die. */
function losesTo({ snake, from, to }: PlannedMove, other: PlannedMove): boolean {
  if (other.snake === snake || other.waits || inDifferentLayers(snake.layer, other.snake.layer))
    return false;
  return sameCell(other.to, to)
    ? other.snake.length >= snake.length
    : sameCell(other.to, from) && sameCell(other.from, to);
}

function findCrash(draft: Draft, plan: PlannedMove, plans: PlannedMove[]): Crash | undefined {
  addWork(plans.length);
  const obstacle = findObstacle(draft, plan, plans);
  if (obstacle) return obstacle.crash;
  if (plans.some((other) => losesTo(plan, other))) return { cause: 'snake' };
  if (isOutOfOrder(draft.state, plan.food?.food)) return { cause: 'order' };
}

/** Calls each twist's `onCrash`, until one of them saves the snake. */
export function letTwistsPreventCrash({ twists }: Draft, plan: PlannedMove): void {
  for (const { twist, game } of twists) {
    if (plan.crash) twist.onCrash?.(game, { player: plan.snake.player, ...plan.crash });
  }
}

/** @param open The moves that haven't been reported to `onCrash` yet. */
function findCrashes(draft: Draft, open: PlannedMove[]): void {
  for (const plan of open) {
    if (!plan.waits) plan.crash = findCrash(draft, plan, draft.plans) ?? plan.crash;
  }
  if (!draft.twists.length) return;

  const crashed = open.filter(({ crash }) => crash);
  for (const plan of crashed) letTwistsPreventCrash(draft, plan);
  if (crashed.every(({ crash }) => crash)) return;
  // A snake that is saved waits, so its tail stays and can block the snake behind it.
  findCrashes(
    draft,
    open.filter((plan) => !crashed.includes(plan)),
  );
}

/** Marks the moves that wait or kill. Each is decided alone, so the snakes' order doesn't matter. */
export function detectCollisions(draft: Draft): void {
  const { state, plans } = draft;
  if (state.options.atWall === 'stop') {
    for (const plan of plans)
      plan.waits ||= !plan.crash && !!findObstacle(draft, plan, plans)?.isWall;
  }

  findCrashes(draft, plans);
}

/** Whether a snake could go this way if everything else stood still. */
export function isWayOpen(draft: Draft, snake: Snake, direction: Direction): boolean {
  const plan = planMove(draft.state, snake, direction);
  return !facesNeck(snake, direction) && !findCrash(draft, plan, [plan]);
}
