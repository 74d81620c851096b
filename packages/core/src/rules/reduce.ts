import { DIRECTIONS, type Direction } from '../board/direction';
import { integer, oneOf, refuse } from '../options/checks';
import { checkSeed } from '../options/resolve-options';
import { createGame } from '../setup/create-game';
import type { GameState, Status } from '../state/game-state';
import { queueTurn } from './steer';
import { tick } from './tick';

/** Everything that can happen to a game. People, bots, clocks and replays all send these. */
export type Action =
  | { type: 'start' }
  | { type: 'turn'; direction: Direction; player?: number }
  | { type: 'tick' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'restart'; seed?: number | string };

const INVALID = 'invalid-action';
const checkDirection = oneOf(DIRECTIONS);

function shift(state: GameState, from: Status, to: Status): GameState {
  return state.status === from ? { ...state, status: to } : state;
}

function turn(before: GameState, direction: Direction, player = 0): GameState {
  checkDirection(direction, 'direction', INVALID);
  const snake = before.snakes[integer(0, before.snakes.length - 1)(player, 'player', INVALID)]!;
  const state = shift(before, 'ready', 'playing');
  if (state.status !== 'playing' || snake.cause) return state;

  const turns = queueTurn(snake, direction);
  if (turns === snake.turns) return state;
  return {
    ...state,
    snakes: state.snakes.map((other) => (other === snake ? { ...snake, turns } : other)),
  };
}

function restart({ options }: GameState, seed = options.seed): GameState {
  return createGame({ ...options, seed: checkSeed(seed, 'seed', INVALID) });
}

/**
 * The game after an action. It never changes its input, and returns the same object when the action
 * doesn't apply or has an unknown `type`. A bad payload throws a `SnakeError`.
 *
 * @example
 * const next = reduce(game, { type: 'turn', direction: 'up' });
 */
export function reduce(state: GameState, action: Action): GameState {
  switch (action?.type) {
    case 'start':
      return shift(state, 'ready', 'playing');
    case 'turn':
      return turn(state, action.direction, action.player);
    case 'tick':
      return state.status === 'playing' ? tick(state) : state;
    case 'pause':
      return shift(state, 'playing', 'paused');
    case 'resume':
      return shift(state, 'paused', 'playing');
    case 'restart':
      return restart(state, action.seed);
    case undefined:
      return refuse('action', 'an object with a type', action, INVALID);
    default:
      return state;
  }
}
