import { directions, type Direction } from '../../board/direction';
import { integer, oneOf } from '../../errors/checks';
import { checkName } from '../../options/check-options';
import { MAX_CELLS } from '../../options/limits';
import { cutTail, layBody } from '../../rules/bodies';
import { appeal } from '../../rules/collide';
import { reportBites, swallow } from '../../rules/eat';
import { die } from '../../rules/lives';
import { reverse } from '../../rules/open-side';
import { foodFor, planMove } from '../../rules/plan';
import { facesNeck } from '../../rules/steer';
import type { Draft, Plan } from '../../state/draft';
import { foodAt } from '../../state/foods';
import type { Segment, Snake } from '../../state/game-state';
import { occupantsOf, swap } from '../../state/grid';
import { worthOf } from '../../state/kinds';
import { CAUSES } from '../../things/events';
import type { SnakeChanges } from '../../twist-kit/twist-game';
import type { Desk } from './desk';

type Phase = Draft['phase'];

const MOMENTS: Record<Phase, string> = {
  spawning: 'while a snake spawns',
  planning: 'before the snakes have moved',
  moving: 'while the snakes are moving',
  settling: 'after the snakes have moved',
};
const whole = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export function snakeChanges(desk: Desk): SnakeChanges {
  const { state } = desk;
  const draft = (): Draft => desk.current().draft;
  const checkDirection = (value: Direction): Direction =>
    desk.check(oneOf(directions), value, 'direction');
  const checkCount = (value: number): number =>
    desk.check(integer(0, MAX_CELLS), value, 'a count of cells');

  /** The snake, if it is alive. The request is refused outside these phases. */
  function living(player: number, request: string, ...phases: Phase[]): Snake | undefined {
    const { phase } = draft();
    if (!phases.includes(phase))
      desk.refuse(`${request} ${MOMENTS[phase]}, when that can't be done`);
    const snake = desk.snake(player);
    return snake.death ? undefined : snake;
  }

  function planOf(snake: Snake): Plan {
    return (
      draft().plans.find((plan) => plan.snake === snake) ??
      desk.refuse('a move before the first tick')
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
      const snake = living(player, 'steer', 'spawning', 'planning', 'settling');
      if (!snake || facesNeck(snake, checkDirection(direction))) return;
      snake.direction = direction;
      replan(snake);
    },
    redirect(player, to) {
      const snake = living(player, 'redirect', 'planning');
      if (!snake) return;
      const plan = planOf(snake);
      plan.to = desk.cell(to);
      plan.food ??= foodFor(state(), snake, plan.to);
      plan.isRedirected = true;
    },
    block(player) {
      const snake = living(player, 'block', 'planning', 'settling');
      if (!snake) return;
      const plan = planOf(snake);
      if (draft().phase === 'planning') plan.waits = true;
      else if (!plan.crash) desk.refuse(`block ${MOMENTS.settling}, when that can't be done`);
      plan.crash = null;
    },
    kill(player, cause = 'wall', by = desk.twist.name) {
      desk.check(oneOf(CAUSES), cause, 'cause');
      desk.check(checkName, by, 'by');
      const snake = living(player, 'kill', 'planning', 'settling');
      if (!snake) return;
      const plan = planOf(snake);
      plan.crash = by === cause ? { cause } : { cause, by };
      if (draft().phase === 'planning') return;
      appeal(draft(), plan);
      if (plan.crash) die(draft(), snake, plan.crash);
    },
    feed(player, cell) {
      const snake = living(player, 'feed', 'settling');
      const placed = foodAt(state(), desk.cell(cell));
      if (!snake || !placed) return;
      snake.growth += worthOf(state(), placed.food, 'growth');
      reportBites(draft(), [swallow(draft(), snake, placed)]);
    },
    grow(player, cells) {
      const snake = desk.snake(player);
      if (!snake.death) snake.growth += checkCount(cells);
    },
    shrink(player, cells) {
      const snake = living(player, 'shrink', 'spawning', 'planning', 'settling');
      if (snake) cutTail(draft(), snake, Math.min(checkCount(cells), snake.length - 1));
    },
    reverse(player) {
      const snake = living(player, 'reverse', 'spawning', 'planning', 'settling');
      if (!snake) return;
      reverse(draft(), snake);
      replan(snake);
    },
    placeSnake(player, cells, direction) {
      if (!Array.isArray(cells) || !cells.length) desk.refuse('a snake with no cells');
      const start = { cells: cells.map(desk.cell), direction: checkDirection(direction) };
      const snake = living(player, 'placeSnake', 'spawning', 'planning', 'settling');
      if (!snake) return;
      cutTail(draft(), snake, snake.length);
      layBody(draft(), snake, start);
      replan(snake);
    },
    setLayer(player, given, cell) {
      const [snake, layer] = [desk.snake(player), desk.check(whole, given, 'layer')];
      if (!cell) return void (snake.layer = layer);
      const segment = occupantsOf(state(), desk.cell(cell)).findLast(
        (one): one is Segment => one.type === 'segment' && one.player === player,
      );
      if (segment) swap(draft(), cell, segment, { ...segment, layer });
    },
    addScore(player, points) {
      desk.snake(player).score += desk.check(whole, points, 'points');
    },
  };
}
