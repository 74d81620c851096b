import { selectScore, selectTickMs, type Action, type GameState } from '@snake/core';
import { report } from '../dom/attempt';
import { hasEnded, playersOf } from '../players/players';
import { keepIfEqual } from '../props/equal';
import { createGameStore, type GameStore, type Showing } from '../store/game-store';
import { ALL_OFFERS, type Seating } from '../store/overview';
import { createBestKeeper } from './best-scores';
import type { ControlledSnakeGameOptions } from './controlled-options';

export interface ControlledDriver {
  store: GameStore;
  /** What a board would show for these options. It may be called while rendering. */
  preview(options: ControlledSnakeGameOptions): Showing;
  /** Takes the newest state and options. */
  configure(options: ControlledSnakeGameOptions): void;
}

function seat({ state, players, names, can }: ControlledSnakeGameOptions): Seating {
  const people = players ?? playersOf(state);
  const { start, pause, restart } = ALL_OFFERS;
  return {
    people,
    names,
    defaultPlayer: people[0] ?? 0,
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
  const bests = createBestKeeper();
  // States that come as JSON bring a new copy of the same rules every time.
  let rules = options.state.options;
  let isRestartAsked = false;
  const store = createGameStore(preview(options), dispatch);

  function preview(given: ControlledSnakeGameOptions): Showing {
    const { state, engine, count } = given;
    const seating = seat(given);
    const score = seating.people.length ? selectScore(state, seating.defaultPlayer) : 0;
    const known = bests.raise(keepIfEqual(rules, state.options), undefined, 0);
    const best = Math.max(known, score);
    return { state, engine, ghost: null, tickMs: selectTickMs(state), seating, best, count };
  }

  function dispatch(action: Action): void {
    if (action?.type === 'restart') isRestartAsked = true;
    if (action?.type !== 'tick') return void options.onAction(action);
    try {
      options.onAction(action);
    } catch (error) {
      // A twist threw in the host's store, and would again on the next tick.
      report(error);
      options.onAction({ type: 'pause' });
    }
  }

  function configure(newOptions: ControlledSnakeGameOptions): void {
    options = newOptions;
    const { state } = options;
    const last = store.getState().state;
    const lastRules = rules;
    rules = keepIfEqual(rules, state.options);
    const showing = preview(options);
    bests.raise(rules, undefined, showing.best);

    const isNewGame =
      rules !== lastRules ||
      hasRestarted(last, state) ||
      (isRestartAsked && state.tick < last.tick);
    if (!isNewGame) return store.show(showing);
    isRestartAsked = false;
    store.showNew(showing);
  }

  return { store, preview, configure };
}
