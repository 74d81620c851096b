import {
  selectHasEnded,
  selectPlayers,
  selectTickMs,
  type Action,
  type GameState,
} from '@snake/core';
import { reportUncaught } from '../dom/report-errors';
import { getMainPlayer } from '../players/players';
import { keepIfEqual } from '../props/equal';
import { createGameStore, type GameStore, type DriverState } from '../store/game-store';
import { createBestScores, getEarnedScore } from './best-scores';
import type { ControlledSnakeGameOptions } from './controlled-options';
import { resolveAllowedActions } from './options';

export interface ControlledDriver {
  store: GameStore;
  /** The driver's state for these options. It may be called while rendering. */
  getDriverState(options: ControlledSnakeGameOptions): DriverState;
  /** Takes the newest state and options. */
  configure(options: ControlledSnakeGameOptions): void;
}

/** Tells a restart on the same seed from an undo, by the state that it leads to. */
function hasRestarted(last: GameState, state: GameState): boolean {
  if (state.status === 'ready') return last.status !== 'ready';
  return selectHasEnded(last) && state.tick === 0;
}

/** The driver of `useControlledSnakeGame`: it stores the host's states, and forwards actions to it. */
export function createControlledDriver(options: ControlledSnakeGameOptions): ControlledDriver {
  const bestScores = createBestScores();
  // Each state that arrives as JSON has a new copy of the same rules.
  let rules = options.state.options;
  let isRestartRequested = false;
  const store = createGameStore(getDriverState(options), { dispatch });

  function getDriverState(given: ControlledSnakeGameOptions): DriverState {
    const { state, engine, names, count = 0 } = given;
    const humans = given.players ?? selectPlayers(state);
    const localPlayers = {
      humans,
      names,
      can: resolveAllowedActions(given.can),
      stepOnInput: false,
    };
    const score = humans.length ? getEarnedScore(state, getMainPlayer(humans)) : 0;
    const known = bestScores.raise(keepIfEqual(rules, state.options), undefined, 0);
    const best = Math.max(known, score);
    return {
      state,
      engine,
      ghost: null,
      tickMs: selectTickMs(state),
      localPlayers,
      best,
      countdown: count,
    };
  }

  function dispatch(action: Action): void {
    if (action?.type === 'restart') isRestartRequested = true;
    if (action?.type !== 'tick') return void options.onAction(action);
    try {
      options.onAction(action);
    } catch (error) {
      // A twist threw in the host's store, and would throw again on the next tick.
      reportUncaught(error);
      options.onAction({ type: 'pause' });
    }
  }

  function configure(newOptions: ControlledSnakeGameOptions): void {
    options = newOptions;
    const { state } = options;
    const last = store.getState().state;
    const lastRules = rules;
    rules = keepIfEqual(rules, state.options);
    const driverState = getDriverState(options);
    bestScores.raise(rules, undefined, driverState.best);

    const isNewGame =
      rules !== lastRules ||
      hasRestarted(last, state) ||
      (isRestartRequested && state.tick < last.tick);
    if (!isNewGame) return store.update(driverState);
    isRestartRequested = false;
    store.updateWithNewGame(driverState);
  }

  return { store, getDriverState, configure };
}
