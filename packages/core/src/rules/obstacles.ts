import { indexOf } from '../state/body';
import { describeOccupant, describePlan } from '../state/describe';
import type { Draft, Plan } from '../state/draft';
import type { GameState, Occupant, Segment } from '../state/game-state';
import { occupantsOf } from '../state/grid';
import { inOtherLayers, kindOf } from '../state/kinds';
import type { Crash } from '../things/events';
import { growthOf } from './plan';

/** Something that a head runs into. */
export interface Obstacle {
  crash: Crash;
  /** Whether `atWall` applies to it. */
  isWall: boolean;
}

const WALL: Obstacle = { crash: { cause: 'wall' }, isWall: true };

function isLeaving(state: GameState, segment: Segment, plans: Plan[]): boolean {
  const plan = plans.find(({ snake }) => snake.player === segment.player);
  if (!plan || plan.waits || growthOf(state, plan)) return false;
  return indexOf(plan.snake, segment) === plan.snake.length - 1;
}

/** What the usual rules make of one thing on the cell that a head enters. */
function usualObstacle(
  state: GameState,
  { snake }: Plan,
  occupant: Occupant,
  plans: Plan[],
): Obstacle | undefined {
  if (occupant.type === 'wall') return WALL;
  if (occupant.type === 'piece') {
    const { name, solid, harmful, cause } = kindOf(state, occupant.piece);
    if (!solid || inOtherLayers(occupant.piece.layer, snake.layer)) return;
    return { crash: { cause, by: name }, isWall: !harmful };
  }
  if (occupant.type === 'segment') {
    if (inOtherLayers(occupant.layer, snake.layer) || isLeaving(state, occupant, plans)) return;
    return { crash: { cause: occupant.player === snake.player ? 'self' : 'snake' }, isWall: false };
  }
}

/** @param plans The moves being made, whose tails may make way. */
export function findObstacle(
  { state, twists }: Draft,
  plan: Plan,
  plans: Plan[],
): Obstacle | undefined {
  if (!plan.to) return WALL;
  for (const occupant of occupantsOf(state, plan.to)) {
    if (occupant.type === 'pocket') continue;
    let obstacle = usualObstacle(state, plan, occupant, plans);
    for (const { twist, game } of twists) {
      const verdict = twist.isInTheWay?.(
        game,
        describePlan(plan),
        describeOccupant(state, occupant),
      );
      if (verdict === false) obstacle = undefined;
      if (verdict === true)
        obstacle ??= { crash: { cause: 'wall', by: twist.name }, isWall: false };
    }
    if (obstacle) return obstacle;
  }
}
