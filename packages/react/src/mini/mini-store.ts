import {
  selectEvents,
  selectHasEnded,
  selectPlayer,
  selectTickMs,
  selectWinner,
  type Action,
  type GameState,
} from '@snake/core';
import { reduce } from '@snake/core/mini';
import { createStore } from 'zustand/vanilla';
import { tryOrReport } from '../dom/report-errors';
import { createBestScores, getEarnedScore } from '../driver/best-scores';
import type { BaseStore, BaseStoreState } from '../store/base-store';
import type { GameResult, MiniSettings } from './mini-props';

interface MiniStoreState extends BaseStoreState {
  best: number;
}

/** What the board passes to its store after each render. */
interface MiniConfig extends MiniSettings {
  /** Sets up a game with the current rules. */
  newGame(): GameState;
  /** Changes identity when the rules change. */
  firstState: GameState;
}

export interface MiniStore extends BaseStore<MiniStoreState> {
  /** New rules apply at once before the first tick, and later on a restart. */
  configure(config: MiniConfig): void;
  /** Reads the best score from storage again, after another tab has changed it. */
  reloadBest(): void;
}

/** Runs the games of a mini board. Creating the store has no side effects. */
export function createMiniStore(config: MiniConfig): MiniStore {
  let isMounted = false;
  let gameId = 0;
  /** What `config.firstState` was when this game began. */
  let appliedFirstState = config.firstState;
  const bestScores = createBestScores();
  const store = createStore(() => derive(config.firstState));

  function derive(state: GameState): MiniStoreState {
    return {
      state,
      gameId,
      tickMs: selectTickMs(state),
      // Storage is read only after mounting, so that the server's markup and the client's agree.
      best: isMounted
        ? bestScores.raise(state.options, config.storageKey, getEarnedScore(state, 0))
        : 0,
      ui: {
        status: state.status,
        isOver: selectHasEnded(state),
        humans: [0],
        can: { start: true, pause: true, restart: true },
        countdown: 0,
        isTurnBased: false,
      },
    };
  }

  function update(state = store.getState().state): void {
    store.setState(derive(state), true);
  }

  function beginGame(state: GameState): void {
    gameId += 1;
    appliedFirstState = config.firstState;
    update(state);
  }

  function reportTick(state: GameState): void {
    for (const event of selectEvents(state)) {
      if (event.type === 'eat') tryOrReport(() => config.onEat?.(event));
    }
    if (!selectHasEnded(state)) return;
    const { score, length, cause } = selectPlayer(state);
    const status = state.status as GameResult['status'];
    tryOrReport(() =>
      config.onGameOver?.({ status, score, length, cause, winner: selectWinner(state) }),
    );
  }

  function dispatch(action: Action): void {
    if (action.type === 'restart') return beginGame(config.newGame());
    const before = store.getState().state;
    const state = reduce(before, action);
    if (state === before) return;
    update(state);
    if (action.type === 'tick') reportTick(state);
  }

  return {
    ...store,
    dispatch,
    boards: createStore<readonly HTMLElement[]>(() => []),
    configure(newConfig) {
      config = newConfig;
      const { tick, status } = store.getState().state;
      const shouldPlay = isMounted ? status === 'playing' : config.autoStart;
      isMounted = true;
      if (tick === 0 && config.firstState !== appliedFirstState) beginGame(config.firstState);
      else update();
      if (shouldPlay) dispatch({ type: 'start' });
    },
    reloadBest() {
      bestScores.reload();
      update();
    },
  };
}
