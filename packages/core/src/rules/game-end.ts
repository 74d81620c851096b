import { directions } from '../board/direction';
import { usesFairPlay } from '../placement/fairness';
import { hasLastingWall } from '../placement/reachability';
import type { Draft } from '../state/draft';
import type { GameState, Snake } from '../state/game-state';
import { hasTrait, isMeal, kindOf } from '../state/kinds';
import { allPieces } from '../state/pieces';
import { addWork } from '../work/count-work';
import { isWayOpen } from './collisions';
import { planMove } from './plan-moves';
import { facesNeck } from './steer';

/** Whether a snake has walls on every side but its neck's, and no twist will shorten it. */
function isPermanentlyStuck(draft: Draft, snake: Snake): boolean {
  const { state } = draft;
  addWork(48);
  if (snake.length > 1 && hasTrait(state, 'frees')) return false;
  return directions.every(
    (way) =>
      facesNeck(snake, way) ||
      (hasLastingWall(state, planMove(state, snake, way).to) && !isWayOpen(draft, snake, way)),
  );
}

function isBoardFull(state: GameState): boolean {
  if (state.freeCells || state.foods.length) return false;
  return !allPieces(state).some((piece) => kindOf(state, piece).wanted);
}

/** With `food.replace: false`: whether no meal is on the board, held back by a piece, or due. */
function isLastFoodEaten(state: GameState): boolean {
  if (state.options.food.replace !== false || !state.meals || state.pendingFoods) return false;
  addWork(state.foods.length / 4);
  if (state.foods.some(({ food }) => isMeal(state, food))) return false;
  return !allPieces(state).some(({ serving, food }) => serving || food);
}

function leadersAmong(snakes: Snake[]): Snake[] {
  const best = Math.max(...snakes.map(({ score }) => score));
  return snakes.filter(({ score }) => score === best);
}

/** The snakes that come first, or `undefined` if the game goes on. More than one means a draw. */
function findWinners(draft: Draft): Snake[] | undefined {
  const { state, plans, ending } = draft;
  const { snakes, options } = state;
  if (ending) return snakes.filter(({ player }) => player === ending.winner);

  const isAlone = snakes.length === 1;
  const alive = snakes.filter(({ death }) => !death);
  const { goal, timeLimitMs = Infinity } = options;
  const atGoal = goal ? alive.filter(({ eaten }) => eaten >= goal) : undefined;
  if (atGoal?.length) return atGoal;

  if (isAlone ? !alive.length || isBoardFull(state) : alive.length < 2) return alive;

  if (isLastFoodEaten(state)) return leadersAmong(alive);

  const isStuck =
    usesFairPlay(state) &&
    plans.every(({ snake, waits }) => waits && isPermanentlyStuck(draft, snake));
  if (isStuck || state.timeMs >= timeLimitMs) return isAlone ? [] : leadersAmong(alive);
}

export function endGameIfOver(draft: Draft): void {
  const first = findWinners(draft);
  if (!first) return;
  const { state } = draft;
  const winner = first.length === 1 ? first[0] : undefined;
  state.status = winner && state.snakes.length === 1 ? 'won' : 'over';
  if (!winner) return;
  state.winner = winner.player;
  state.events.push({ type: 'win', player: winner.player });
}
