import { directions, type Direction } from '../board/direction';
import { CAUSES } from '../entities/causes';
import { integer, oneOf } from '../errors/checks';
import { checkName } from '../options/check-options';
import { MAX_CELLS } from '../options/limits';
import { cutTail, placeBody } from '../rules/bodies';
import { letTwistsPreventCrash } from '../rules/collisions';
import { reportBites, eatFood } from '../rules/eat';
import { killSnake } from '../rules/lives';
import { edibleFoodAt, planMove } from '../rules/plan-moves';
import { reverseSnake } from '../rules/reverse-and-jump';
import { facesNeck } from '../rules/steer';
import type { Draft, PlannedMove } from '../state/draft';
import { foodAt } from '../state/foods';
import type { Segment, Snake } from '../state/game-state';
import { occupantsOf, replaceOccupant } from '../state/grid';
import { rewardOf } from '../state/kinds';
import type { SnakeChanges } from '../twist-api/twist-game';
import type { TwistContext } from './twist-context';

type Phase = Draft['phase'];

const PHASE_TEXTS: Record<Phase, string> = {
  spawning: 'while a snake spawns',
  planning: 'before the snakes have moved',
  moving: 'while the snakes are moving',
  moved: 'after the snakes have moved',
};
const checkInteger = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export function createSnakeChanges(context: TwistContext): SnakeChanges {
  const { state } = context;
  const draft = (): Draft => context.currentCall().draft;
  const checkDirection = (value: Direction): Direction =>
    context.check(oneOf(directions), value, 'direction');
  const checkCount = (value: number): number =>
    context.check(integer(0, MAX_CELLS), value, 'a count of cells');

  /** The snake, if it is alive. The request is refused outside these phases. */
  function livingSnake(player: number, request: string, ...phases: Phase[]): Snake | undefined {
    const { phase } = draft();
    if (!phases.includes(phase))
      context.throwImpossible(`${request} ${PHASE_TEXTS[phase]}, when that can't be done`);
    const snake = context.snake(player);
    return snake.death ? undefined : snake;
  }

  function planOf(snake: Snake): PlannedMove {
    return (
      draft().plans.find((plan) => plan.snake === snake) ??
      context.throwImpossible('a move before the first tick')
    );
  }

  /** A body that changes before it has moved sets out from where it lies now. */
  function replan(snake: Snake): void {
    if (draft().phase !== 'planning') return;
    const { waits, crash } = planOf(snake);
    Object.assign(planOf(snake), planMove(state(), snake, snake.direction), { waits, crash });
  }

  return {
    steer(player, direction) {
      const snake = livingSnake(player, 'steer', 'spawning', 'planning', 'moved');
      if (!snake || facesNeck(snake, checkDirection(direction))) return;
      snake.direction = direction;
      replan(snake);
    },
    redirect(player, to) {
      const snake = livingSnake(player, 'redirect', 'planning');
      if (!snake) return;
      const plan = planOf(snake);
      plan.to = context.cell(to);
      plan.food ??= edibleFoodAt(state(), snake, plan.to);
      plan.isRedirected = true;
    },
    block(player) {
      const snake = livingSnake(player, 'block', 'planning', 'moved');
      if (!snake) return;
      const plan = planOf(snake);
      if (draft().phase === 'planning') plan.waits = true;
      else if (!plan.crash)
        context.throwImpossible(`block ${PHASE_TEXTS.moved}, when that can't be done`);
      plan.crash = null;
    },
    kill(player, cause = 'twist', by = context.twist.name) {
      context.check(oneOf(CAUSES), cause, 'cause');
      context.check(checkName, by, 'by');
      const snake = livingSnake(player, 'kill', 'planning', 'moved');
      if (!snake) return;
      const plan = planOf(snake);
      plan.crash = by === cause ? { cause } : { cause, by };
      if (draft().phase === 'planning') return;
      letTwistsPreventCrash(draft(), plan);
      if (plan.crash) killSnake(draft(), snake, plan.crash);
    },
    feed(player, cell) {
      const snake = livingSnake(player, 'feed', 'moved');
      const placed = foodAt(state(), context.cell(cell));
      if (!snake || !placed) return;
      snake.growth += rewardOf(state(), placed.food, 'growth');
      reportBites(draft(), [eatFood(draft(), snake, placed)]);
    },
    grow(player, cells) {
      const snake = context.snake(player);
      if (!snake.death) snake.growth += checkCount(cells);
    },
    shrink(player, cells) {
      const snake = livingSnake(player, 'shrink', 'spawning', 'planning', 'moved');
      if (snake) cutTail(draft(), snake, Math.min(checkCount(cells), snake.length - 1));
    },
    reverse(player) {
      const snake = livingSnake(player, 'reverse', 'spawning', 'planning', 'moved');
      if (!snake) return;
      reverseSnake(draft(), snake);
      replan(snake);
    },
    placeSnake(player, cells, direction) {
      if (!Array.isArray(cells) || !cells.length) context.throwImpossible('a snake with no cells');
      const start = { cells: cells.map(context.cell), direction: checkDirection(direction) };
      const snake = livingSnake(player, 'placeSnake', 'spawning', 'planning', 'moved');
      if (!snake) return;
      cutTail(draft(), snake, snake.length);
      placeBody(draft(), snake, start);
      replan(snake);
    },
    setLayer(player, given, cell) {
      const [snake, layer] = [context.snake(player), context.check(checkInteger, given, 'layer')];
      if (!cell) return void (snake.layer = layer);
      const segment = occupantsOf(state(), context.cell(cell)).findLast(
        (one): one is Segment => one.type === 'segment' && one.player === player,
      );
      if (segment) replaceOccupant(draft(), cell, segment, { ...segment, layer });
    },
    addScore(player, points) {
      context.snake(player).score += context.check(checkInteger, points, 'points');
    },
  };
}
