import { refuse } from '../options/checks';
import type { GameOptions } from '../options/options';
import { reduce, type Action } from '../rules/reduce';
import { createGame } from '../setup/create-game';
import { MAX_TICKS } from './limits';
import { checkLimit, openReplay } from './open-replay';
import type { Replay, ReplayTurn } from './replay';

/**
 * The replay of the game that these actions play. Actions that change nothing are left out, and a
 * `restart` begins the replay again. A game past the limits throws a `SnakeError`.
 *
 * @example
 * const replay = createReplay({ seed: 7 }, [{ type: 'turn', direction: 'up' }, { type: 'tick' }]);
 */
export function createReplay(options: GameOptions, actions: Iterable<Action>): Replay {
  if (typeof actions?.[Symbol.iterator] !== 'function') {
    refuse('actions', 'a list of actions', actions, 'invalid-action');
  }

  let game = createGame(options);
  let turns: ReplayTurn[] = [];
  for (const action of actions) {
    const before = game;
    game = reduce(game, action);
    checkLimit('replay.ticks', game.tick, MAX_TICKS);
    if (action.type === 'restart') turns = [];
    if (action.type === 'turn' && game !== before) {
      turns.push([game.tick, action.direction, action.player || 0]);
    }
  }

  const replay: Replay = { version: 1, options: game.options, turns, ticks: game.tick };
  openReplay(replay);
  return replay;
}
