import type { Engine, GameState } from '@snake/core';
import { createStore } from 'zustand/vanilla';
import { isSameEngine } from '../props/is-same-engine';
import { keepIfEqual } from '../props/equal';
import { createAnnouncementTracker, NO_ANNOUNCEMENTS, type Announcement } from './announcements';
import type { BaseStore } from './base-store';
import { getUiState, type LocalPlayers, type UiState } from './ui-state';

/** What a driver writes to its store. A driver is the code behind one of the two game hooks. */
export interface DriverState {
  state: GameState;
  /** Holds the twists' looks and words. */
  engine: Engine | undefined;
  ghost: GameState | null;
  /** The real time that the next tick takes, after `timeScale`. */
  tickMs: number;
  localPlayers: LocalPlayers;
  best: number;
  /** The seconds left before a start or a resume, or 0. */
  countdown: number;
}

/** The driver's state, and what the store derives from it. */
export interface StoreState extends DriverState {
  /** Keeps its identity until something in it changes. So does `ui.summary`. */
  ui: UiState;
  /** What happened since the previous store state, for speech and sound. */
  announcements: readonly Announcement[];
  /** Goes up by one for each new game. */
  gameId: number;
}

export interface GridSize {
  cols: number;
  rows: number;
}

/** Connects a driver to the boards that show its game. */
export interface GameStore extends BaseStore<StoreState> {
  /** Stores a later or an earlier state of the same game. */
  update(driverState: DriverState): void;
  /** Stores the first state of another game. */
  updateWithNewGame(driverState: DriverState): void;
  /** Announces something that didn't change the state, such as a refused turn. */
  announce(announcement: Announcement): void;
  /** Asks for the grid that fits a board with `fill`. A controlled game has no such function. */
  requestGridSize?: (size: GridSize | undefined) => void;
}

function derive(
  driverState: DriverState,
  announcements: readonly Announcement[],
  gameId: number,
  last?: StoreState,
): StoreState {
  const { state, localPlayers, best, countdown } = driverState;
  const engine = isSameEngine(last?.engine, driverState.engine) ? last?.engine : driverState.engine;
  const newUi = getUiState(state, localPlayers, best, countdown);
  newUi.summary = keepIfEqual(last?.ui.summary, newUi.summary);
  const ui = keepIfEqual(last?.ui, newUi);
  return { ...driverState, engine, ui, announcements, gameId };
}

/** Creating a store has no side effects. */
export function createGameStore(
  first: DriverState,
  driver: Pick<GameStore, 'dispatch' | 'requestGridSize'>,
): GameStore {
  const store = createStore(() => derive(first, NO_ANNOUNCEMENTS, 0));
  const tracker = createAnnouncementTracker();
  tracker.reset(first.state);

  return {
    ...store,
    ...driver,
    boards: createStore<readonly HTMLElement[]>(() => []),
    update(driverState) {
      const last = store.getState();
      const announcements = tracker.collect(last.state, driverState.state);
      const next = derive(driverState, announcements, last.gameId, last);
      const isSame =
        next.state === last.state &&
        next.engine === last.engine &&
        next.tickMs === last.tickMs &&
        next.ui === last.ui;
      if (!isSame) store.setState(next, true);
    },
    updateWithNewGame(driverState) {
      const last = store.getState();
      tracker.reset(driverState.state);
      store.setState(derive(driverState, NO_ANNOUNCEMENTS, last.gameId + 1, last), true);
    },
    announce: (announcement) => store.setState({ announcements: [announcement] }),
  };
}
