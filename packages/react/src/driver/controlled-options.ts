import { limits, selectPlayers, type Action, type Engine, type GameState } from '@snake/core';
import { checkEngine, checkState, listOf, ofType, oneOf, throwInvalid } from '@snake/core/checks';
import { checkProps, INVALID_PROP, perPlayer } from '../props/check-props';
import { checkCan, checkOptionNames, type SharedOptions } from './options';

/** The options of `useControlledSnakeGame`. */
export interface ControlledSnakeGameOptions<T = unknown> extends SharedOptions {
  /** The game to show. It may go back or jump, and may be a fresh copy each time. */
  state: GameState<T>;
  /** The engine that the state's added twists are in, for their looks and words. */
  engine?: Engine;
  /** Called with each action from the board's input or from the clock. */
  onAction: (action: Action) => void;
  /** Sends `tick` actions. If it is `false`, the game never pauses by itself either. @default true */
  clock?: boolean;
  /** The players that this board steers. The score shown is the first one's. By default, all. */
  players?: readonly number[];
  /** The seconds left before your game starts, to show and speak. @default 0 */
  count?: number;
}

export function checkControlledOptions(options: ControlledSnakeGameOptions): void {
  checkOptionNames(options, [
    'state',
    'engine',
    'onAction',
    'clock',
    'players',
    'can',
    'names',
    'count',
  ]);
  const { state, onAction, players = [] } = options;
  checkState(state, 'state', INVALID_PROP);
  ofType('function')(onAction, 'onAction', INVALID_PROP);
  checkProps(options, {
    engine: checkEngine,
    clock: ofType('boolean'),
    can: checkCan,
    names: perPlayer(ofType('string')),
    count: ofType('number'),
    players: listOf(oneOf(selectPlayers(state)), 0, limits.maxSnakes),
  });
  const repeated = players.findIndex((player, index) => players.indexOf(player) !== index);
  if (repeated >= 0) {
    const accepted = 'a player that is not listed before it';
    throwInvalid(`players[${repeated}]`, accepted, players[repeated], INVALID_PROP);
  }
}
