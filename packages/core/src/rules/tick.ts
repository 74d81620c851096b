import type { GameState } from '../state/game-state';
import { twistsOf } from '../twists/twists';
import { collide } from './collide';
import { eat } from './eat';
import { placeFood } from './food';
import { judge } from './judge';
import { makeMoves, planMove } from './move';
import { steer } from './steer';

/**
 * Plays one tick on a draft: a copy that the rules may change. It shares the grid's rows, the food
 * and the walls with the state before it, so those are replaced, never changed in place.
 */
export function tick(state: GameState): GameState {
  // Spelled out, since in V8 a spread of the state costs more than the rest of the tick.
  const draft: GameState = {
    status: 'playing',
    tick: state.tick + 1,
    options: state.options,
    grid: state.grid.slice(),
    sharedGrid: state.grid,
    freeCells: state.freeCells,
    walls: state.walls,
    snakes: state.snakes.map((snake) => ({ ...snake })),
    food: state.food,
    foodOwed: state.foodOwed,
    served: state.served,
    listedUsed: state.listedUsed,
    meals: state.meals,
    events: [],
    winner: null,
  };
  const twists = twistsOf(draft);
  const living = draft.snakes.filter(({ cause }) => !cause);

  living.forEach(steer);
  const moves = living.map((snake) => planMove(draft, snake));
  for (const twist of twists) twist.planned?.(draft, moves);
  collide(draft, moves);
  for (const twist of twists) twist.collided?.(draft, moves);
  makeMoves(draft, moves);
  eat(draft, moves);
  for (const twist of twists) twist.moved?.(draft, moves);
  for (const twist of twists) twist.settled?.(draft, moves, state);
  placeFood(draft, twists);
  judge(draft);

  draft.sharedGrid = null;
  return draft;
}
