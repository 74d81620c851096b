import type { Crash } from '../entities/causes';
import { segmentIndex } from '../state/body';
import type { Draft, PlannedMove } from '../state/draft';
import type { GameState, Occupant, Segment } from '../state/game-state';
import { occupantsOf } from '../state/grid';
import { inDifferentLayers, kindOf } from '../state/kinds';
import { toThing, toMove } from '../state/public-copies';
import { addWork } from '../work/count-work';
import { pendingGrowth } from './plan-moves';

/** Something that a head runs into. */
export interface Obstacle {
  crash: Crash;
  /** Whether `atWall` applies to it. */
  isWall: boolean;
}

const WALL: Obstacle = { crash: { cause: 'wall' }, isWall: true };

function isLeaving(state: GameState, segment: Segment, plans: PlannedMove[]): boolean {
  const plan = plans.find(({ snake }) => snake.player === segment.player);
  if (!plan || plan.waits || pendingGrowth(state, plan)) return false;
  return segmentIndex(plan.snake, segment) === plan.snake.length - 1;
}

/** Whether one thing on a cell stops a head, before any twist overrules that. */
function defaultObstacle(
  state: GameState,
  { snake }: PlannedMove,
  occupant: Occupant,
  plans: PlannedMove[],
): Obstacle | undefined {
  if (occupant.type === 'wall') return WALL;
  if (occupant.type === 'piece') {
    const { name, solid, harmful, cause } = kindOf(state, occupant.piece);
    if (!solid || inDifferentLayers(occupant.piece.layer, snake.layer)) return;
    return { crash: { cause, by: name }, isWall: !harmful };
  }
  if (occupant.type === 'segment') {
    if (inDifferentLayers(occupant.layer, snake.layer) || isLeaving(state, occupant, plans)) return;
    return { crash: { cause: occupant.player === snake.player ? 'self' : 'snake' }, isWall: false };
  }
}

/** @param plans This tick's moves. A tail that is about to leave its cell is no obstacle. */
export function findObstacle(
  { state, twists }: Draft,
  plan: PlannedMove,
  plans: PlannedMove[],
): Obstacle | undefined {
  if (!plan.to) return WALL;
  for (const occupant of occupantsOf(state, plan.to)) {
    if (occupant.type === 'unreachable') continue;
    addWork(2 + twists.length * 4);
    let obstacle = defaultObstacle(state, plan, occupant, plans);
    for (const { twist, game } of twists) {
      const verdict = twist.isInTheWay?.(game, toMove(plan), toThing(state, occupant));
      if (verdict === false) obstacle = undefined;
      if (verdict === true)
        obstacle ??= { crash: { cause: 'twist', by: twist.name }, isWall: false };
    }
    if (obstacle) return obstacle;
  }
}
