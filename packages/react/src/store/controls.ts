import { throwInvalid } from '@snake/core/checks';
import type { Action, Direction, GameState, TwistNameOf } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { INVALID_PROP } from '../props/check-props';
import { tryOrReport } from '../dom/report-errors';
import { getMainPlayer } from '../players/players';
import { focusBoard } from './board-elements';
import type { GameStore } from './game-store';
import type { GameSummary } from './ui-state';

/**
 * The functions of a game. They keep their identity, and the first four work as `onClick` handlers.
 */
export interface GameControls<out T = unknown> {
  /** Starts a ready game. If a human plays, it focuses the board. */
  start: () => void;
  /** Pauses a game in play. */
  pause: () => void;
  /** Resumes a paused game. If a human plays, it focuses the board. */
  resume: () => void;
  /**
   * Sets up a new game, or opens a `savedGame` that was given during this one. If a human plays, it
   * focuses the board.
   */
  restart: () => void;
  /** Queues a turn for a player, by default the first human. It starts a ready game. */
  turn: (direction: Direction, player?: number) => void;
  /** Sends any action, and leaves the focus where it is. */
  dispatch: (action: Action) => void;
  /** The core's state now, for its selectors. */
  getState: () => GameState<T>;
  /** Calls the listener with each new state, until the returned function is called. */
  subscribe: (listener: (state: GameState<T>) => void) => () => void;
  /**
   * The replay of the game so far. It is `null` for a controlled game, or past the limits of a
   * replay.
   */
  getReplay: () => Replay<TwistNameOf<T>> | null;
}

/** A game for a board to show, from `useSnakeGame` or `useControlledSnakeGame`. */
export interface SnakeGame<out T = unknown> extends GameSummary, GameControls<T> {}

// Keyed by a function, so that the store is still found after `{ ...game }`.
const stores = new WeakMap<GameControls['getState'], GameStore>();

export function storeOf(game: GameControls): GameStore {
  const accepted = 'what useSnakeGame or useControlledSnakeGame returns';
  return stores.get(game?.getState) ?? throwInvalid('game', accepted, game, INVALID_PROP);
}

export function createControls(
  store: GameStore,
  getReplay: GameControls['getReplay'],
): GameControls {
  const { dispatch } = store;
  const andFocus = (type: 'start' | 'resume' | 'restart') => (): void => {
    dispatch({ type });
    if (store.getState().ui.humans.length) focusBoard(store);
  };
  const controls: GameControls = {
    start: andFocus('start'),
    pause: () => dispatch({ type: 'pause' }),
    resume: andFocus('resume'),
    restart: andFocus('restart'),
    turn: (direction, player = getMainPlayer(store.getState().ui.humans)) =>
      dispatch({ type: 'turn', direction, player }),
    dispatch,
    getState: () => store.getState().state,
    subscribe: (listener) =>
      store.subscribe(({ state }, last) => {
        if (state !== last.state) tryOrReport(() => listener(state));
      }),
    getReplay,
  };
  stores.set(controls.getState, store);
  return controls;
}
