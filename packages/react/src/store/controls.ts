import type { Action, Direction, GameState, TwistNameOf } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { check } from '../props/checks';
import { attempt } from '../dom/attempt';
import { focusBoard } from './boards';
import type { GameStore } from './game-store';
import type { Summary } from './overview';

/** Each keeps its identity. The first four work as `onClick` handlers. */
export interface Controls<out T = unknown> {
  /** Starts a ready game. If a person steers, it focuses the board. */
  start: () => void;
  /** Pauses a game in play. */
  pause: () => void;
  /** Goes on with a paused game. If a person steers, it focuses the board. */
  resume: () => void;
  /** Sets up a new game, or opens a `savedGame` that was given during this one. If a person steers, it focuses the board. */
  restart: () => void;
  /** Queues a turn for a player (by default the one whose figures these are), and starts a ready game. */
  turn: (direction: Direction, player?: number) => void;
  /** Sends any action, and leaves the focus where it is. */
  dispatch: (action: Action) => void;
  /** The core's state now, for its selectors. */
  getState: () => GameState<T>;
  /** Calls the listener with each new state, until the returned function is called. */
  subscribe: (listener: (state: GameState<T>) => void) => () => void;
  /** The game so far, or `null` if it has outgrown the limits of a replay or is controlled. */
  getReplay: () => Replay<TwistNameOf<T>> | null;
}

/** A game for a board to show, from `useSnakeGame` or `useControlledSnakeGame`. */
export interface SnakeGame<out T = unknown> extends Summary, Controls<T> {}

// Keyed by a function, so that the store is still found after `{ ...game }`.
const stores = new WeakMap<Controls['getState'], GameStore>();

export function storeOf(game: Controls): GameStore {
  const store = stores.get(game?.getState);
  check('game', game ?? null, store, 'what useSnakeGame returns, or useControlledSnakeGame');
  return store!;
}

export function createControls(store: GameStore, getReplay: Controls['getReplay']): Controls {
  const { dispatch } = store;
  const andFocus = (type: 'start' | 'resume' | 'restart') => (): void => {
    dispatch({ type });
    if (store.getState().overview.people.length) focusBoard(store);
  };
  const controls: Controls = {
    start: andFocus('start'),
    pause: () => dispatch({ type: 'pause' }),
    resume: andFocus('resume'),
    restart: andFocus('restart'),
    turn: (direction, player = store.getState().seating.defaultPlayer) =>
      dispatch({ type: 'turn', direction, player }),
    dispatch,
    getState: () => store.getState().state,
    subscribe: (listener) =>
      store.subscribe(({ state }, last) => {
        if (state !== last.state) attempt(() => listener(state));
      }),
    getReplay,
  };
  stores.set(controls.getState, store);
  return controls;
}
