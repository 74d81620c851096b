import type { Action, Engine, GameState } from '@snake/core';
import { playersOf } from '../players/players';
import { check, checkChoice, checkState, checkType, givenFields } from '../props/checks';
import { checkEngine } from '../props/engine';
import { checkSharedOptions, type SharedOptions } from './options';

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

const OPTION_NAMES = ['state', 'engine', 'onAction', 'clock', 'players', 'can', 'names', 'count'];

export function checkControlledOptions(options: ControlledSnakeGameOptions): void {
  const { state, engine, onAction, clock, players, count } = givenFields(
    'options',
    options,
    OPTION_NAMES,
  );
  checkState(state);
  checkType('onAction', onAction ?? null, 'function');
  checkType('clock', clock, 'boolean');
  checkEngine(engine);
  checkSharedOptions(options);
  checkType('count', count, 'number');
  check('players', players, Array.isArray(players), 'a list');
  players?.forEach((player, place) => {
    const name = `players[${place}]`;
    checkChoice(name, player ?? null, playersOf(state));
    check(name, player, players.indexOf(player) === place, 'a player that is not listed before it');
  });
}
