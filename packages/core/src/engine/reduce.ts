import { directions, type Direction } from '../board/direction';
import { integer, oneOf, throwInvalid } from '../errors/checks';
import { checkSeed } from '../options/check-options';
import { resolveWithParts } from '../options/resolve-options';
import { queueTurn } from '../rules/steer';
import { tick } from '../rules/tick';
import { draftNextTick } from '../state/draft';
import type { GameState, Status } from '../state/game-state';
import { addWork } from '../work/count-work';
import { buildGame } from './build-game';
import type { EngineParts } from './engine-parts';

/** Everything that can happen to a game. People, bots, clocks and replays all send these. */
export type Action =
  | { type: 'start' }
  | { type: 'turn'; direction: Direction; player?: number }
  | { type: 'tick' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'restart'; seed?: number | string };

const INVALID = 'invalid-action';
const checkDirection = oneOf(directions);

function playTick(parts: EngineParts, state: GameState): GameState {
  const draft = draftNextTick(state);
  parts.runWithTwists(draft, tick);
  return draft.state;
}

function changeStatus(state: GameState, from: Status, to: Status): GameState {
  return state.status === from ? { ...state, status: to } : state;
}

function turn(before: GameState, direction: Direction, player = 0): GameState {
  addWork(16);
  checkDirection(direction, 'direction', INVALID);
  const snake = before.snakes[integer(0, before.snakes.length - 1)(player, 'player', INVALID)]!;
  const state = changeStatus(before, 'ready', 'playing');
  if (state.status !== 'playing' || snake.death) return state;

  const turns = queueTurn(snake, direction);
  if (turns === snake.turns) return state;
  return {
    ...state,
    snakes: state.snakes.map((other) => (other === snake ? { ...snake, turns } : other)),
  };
}

/** The same seed gives the same game again, so it keeps the versions of the rules and the twists. */
function restart(parts: EngineParts, state: GameState, seed = state.options.seed): GameState {
  checkSeed(seed, 'seed', INVALID);
  const options = resolveWithParts(parts, { ...state.options, seed });
  if (seed !== state.options.seed) return buildGame(parts, options);
  const twistVersions = state.twists.map(({ name, version }) => [name, version]);
  return buildGame(parts, options, state.version, Object.fromEntries(twistVersions));
}

export function reduceWithParts(parts: EngineParts, state: GameState, action: Action): GameState {
  switch (action?.type) {
    case 'start':
      return changeStatus(state, 'ready', 'playing');
    case 'turn':
      return turn(state, action.direction, action.player);
    case 'tick':
      return state.status === 'playing' ? playTick(parts, state) : state;
    case 'pause':
      return changeStatus(state, 'playing', 'paused');
    case 'resume':
      return changeStatus(state, 'paused', 'playing');
    case 'restart':
      return restart(parts, state, action.seed);
    case undefined:
      return throwInvalid('action', 'an object with a type', action, INVALID);
    default:
      return state;
  }
}
