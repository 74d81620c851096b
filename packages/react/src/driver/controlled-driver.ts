import { selectScore, selectTickMs, type Action, type GameState } from '@snake/core';
import { reportUncaught } from '../dom/report-errors';
import { hasEnded, playersOf } from '../players/players';
import { keepIfEqual } from '../props/equal';
import { createGameStore, type GameStore, type DriverState } from '../store/game-store';
import { ALL_ACTIONS, type LocalPlayers } from '../store/ui-state';
import { createBestScores } from './best-scores';
import type { ControlledSnakeGameOptions } from './controlled-options';

export interface ControlledDriver {
  store: GameStore;
  /** What a board would show for these options. It may be called while rendering. */
  preview(options: ControlledSnakeGameOptions): DriverState;
  /** Takes the newest state and options. */
  configure(options: ControlledSnakeGameOptions): void;
}

function seat({ state, players, names, can }: ControlledSnakeGameOptions): LocalPlayers {
  const humans = players ?? playersOf(state);
  const { start, pause, restart } = ALL_ACTIONS;
  return {
    humans,
    names,
    defaultPlayer: humans[0] ?? 0,
    can: {
      start: can?.start ?? start,
      pause: can?.pause ?? pause,
      restart: can?.restart ?? restart,
    },
    stepOnInput: false,
  };
}

/** A game that is played again on the same seed can only be told from an undo by where it lands. */
function hasRestarted(last: GameState, state: GameState): boolean {
  if (state.status === 'ready') return last.status !== 'ready';
  return hasEnded(last) && state.tick === 0;
}

/** Shows a host's states in a store, and passes its actions to the host. */
export function createControlledDriver(options: ControlledSnakeGameOptions): ControlledDriver {
  const bestScores = createBestScores();
  // States that come as JSON bring a new copy of the same rules every time.
  let rules = options.state.options;
  let isRestartAsked = false;
  const store = createGameStore(preview(options), dispatch);

  function preview(given: ControlledSnakeGameOptions): DriverState {
    const { state, engine, count } = given;
    const localPlayers = seat(given);
    const score = localPlayers.humans.length ? selectScore(state, localPlayers.defaultPlayer) : 0;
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
    if (action?.type === 'restart') isRestartAsked = true;
    if (action?.type !== 'tick') return void options.onAction(action);
    try {
      options.onAction(action);
    } catch (error) {
      // A twist threw in the host's store, and would again on the next tick.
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
    const driverState = preview(options);
    bestScores.raise(rules, undefined, driverState.best);

    const isNewGame =
      rules !== lastRules ||
      hasRestarted(last, state) ||
      (isRestartAsked && state.tick < last.tick);
    if (!isNewGame) return store.update(driverState);
    isRestartAsked = false;
    store.updateWithNewGame(driverState);
  }

  return { store, preview, configure };
}
