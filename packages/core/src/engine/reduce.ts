import { directions, type Direction } from '../board/direction';
import { integer, oneOf, throwInvalid } from '../errors/checks';
import { throwError } from '../errors/snake-error';
import { checkSeed } from '../options/check-options';
import { chooseTwists } from '../options/choose-twists';
import type { ResolvedOptions } from '../options/options';
import { resolveAmong } from '../options/resolve-options';
import { queueTurn } from '../rules/steer';
import { tick } from '../rules/tick';
import { draftNewGame, finishSetUp } from '../setup/set-up';
import { draftNextTick } from '../state/draft';
import type { GameState, Status, RulesVersion } from '../state/game-state';
import type { Twist } from '../twist-api/twist';
import { runWithTwists } from '../twist-runtime/run-with-twists';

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

export const LATEST_VERSION: RulesVersion = 2;

/** @param version The latest version of the rules that it may follow. */
export function buildGame(
  known: readonly Twist[],
  options: ResolvedOptions,
  version: RulesVersion,
): GameState {
  const twists = chooseTwists(known, options.twists);
  const draft = draftNewGame(options, twists, version);
  runWithTwists(draft, twists, finishSetUp);
  return draft.state;
}

/** The code of a game's twists, which must be the versions that it began with. */
function twistsOf(known: readonly Twist[], state: GameState): Twist[] {
  return state.twists.map(({ name, version }) => {
    const twist = known.find((one) => one.name === name) ?? chooseTwists(known, [name])[0]!;
    if (twist.version === version) return twist;
    const message = `This game has version ${version} of the twist "${name}", and the engine has version ${twist.version}`;
    throwError('invalid-option', 'other-twist-version', message, {
      twist: name,
      needed: version,
      known: twist.version,
    });
  });
}

function playTick(known: readonly Twist[], state: GameState): GameState {
  const draft = draftNextTick(state);
  runWithTwists(draft, twistsOf(known, state), tick);
  return draft.state;
}

function shift(state: GameState, from: Status, to: Status): GameState {
  return state.status === from ? { ...state, status: to } : state;
}

function turn(before: GameState, direction: Direction, player = 0): GameState {
  checkDirection(direction, 'direction', INVALID);
  const snake = before.snakes[integer(0, before.snakes.length - 1)(player, 'player', INVALID)]!;
  const state = shift(before, 'ready', 'playing');
  if (state.status !== 'playing' || snake.death) return state;

  const turns = queueTurn(snake, direction);
  if (turns === snake.turns) return state;
  return {
    ...state,
    snakes: state.snakes.map((other) => (other === snake ? { ...snake, turns } : other)),
  };
}

/** The same seed gives the same game again, by the same version of the rules. */
function restart(
  known: readonly Twist[],
  { options, version }: GameState,
  seed = options.seed,
): GameState {
  const reseeded = resolveAmong(known, { ...options, seed: checkSeed(seed, 'seed', INVALID) });
  return buildGame(known, reseeded, seed === options.seed ? version : LATEST_VERSION);
}

export function reduceAmong(known: readonly Twist[], state: GameState, action: Action): GameState {
  switch (action?.type) {
    case 'start':
      return shift(state, 'ready', 'playing');
    case 'turn':
      return turn(state, action.direction, action.player);
    case 'tick':
      return state.status === 'playing' ? playTick(known, state) : state;
    case 'pause':
      return shift(state, 'playing', 'paused');
    case 'resume':
      return shift(state, 'paused', 'playing');
    case 'restart':
      return restart(known, state, action.seed);
    case undefined:
      return throwInvalid('action', 'an object with a type', action, INVALID);
    default:
      return state;
  }
}
