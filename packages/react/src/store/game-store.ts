import type { Action, Engine, GameState } from '@snake/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { keepIfEqual } from '../props/equal';
import { createAnnouncementTracker, NO_ANNOUNCEMENTS, type Announcement } from './announcements';
import {
  readTheSame,
  summarize,
  getUiState,
  type UiState,
  type LocalPlayers,
  type GameSummary,
} from './ui-state';

/** All that a driver tells a board. */
export interface DriverState {
  state: GameState;
  /** Where the looks and the words of added twists are found. */
  engine: Engine | undefined;
  ghost: GameState | null;
  /** How long the next tick lasts on the clock. */
  tickMs: number;
  localPlayers: LocalPlayers;
  best: number;
  /** The seconds left before a start or a resume. */
  countdown?: number;
}

/** What a store holds: what it was shown, and what it has worked out from that. */
export interface StoreState extends DriverState {
  /** The same object until something in it changes. So is `summary`. */
  ui: UiState;
  summary: GameSummary;
  /** What has happened since the snapshot before. */
  announcements: readonly Announcement[];
  /** Counts the games that have been shown, so that a listener can tell when another begins. */
  gameId: number;
}

/** What a board needs to show a game, whoever drives it. */
export interface GameStore extends StoreApi<StoreState> {
  /** Asks the driver for an action. */
  dispatch(action: Action): void;
  /** Shows a later or an earlier state of the same game. */
  update(driverState: DriverState): void;
  /** Shows a state of another game. */
  updateWithNewGame(driverState: DriverState): void;
  /** Passes on something that left the state as it was. */
  announce(announcements: Announcement): void;
  /** The roots of the boards that show this game. The first gets the focus. */
  boards: StoreApi<readonly HTMLElement[]>;
}

function derive(
  driverState: DriverState,
  announcements: readonly Announcement[],
  gameId: number,
  last?: StoreState,
): StoreState {
  const { state, engine, ghost, tickMs, localPlayers, best, countdown = 0 } = driverState;
  const isUpToDate =
    last?.localPlayers === localPlayers &&
    last.best === best &&
    last.countdown === countdown &&
    readTheSame(last.state, state);
  const ui = isUpToDate
    ? last.ui
    : keepIfEqual(last?.ui, getUiState(state, localPlayers, best, countdown));
  const summary = isUpToDate
    ? last.summary
    : keepIfEqual(last?.summary, summarize(state, localPlayers.defaultPlayer, best));
  return {
    state,
    engine,
    ghost,
    tickMs,
    localPlayers,
    best,
    countdown,
    ui,
    summary,
    announcements,
    gameId,
  };
}

/** Creating a store has no side effects. */
export function createGameStore(first: DriverState, dispatch: GameStore['dispatch']): GameStore {
  const store = createStore(() => derive(first, NO_ANNOUNCEMENTS, 0));
  const tracker = createAnnouncementTracker();
  tracker.reset(first.state);

  return {
    ...store,
    dispatch,
    boards: createStore<readonly HTMLElement[]>(() => []),
    update(driverState) {
      const last = store.getState();
      const next = derive(
        driverState,
        tracker.collect(last.state, driverState.state),
        last.gameId,
        last,
      );
      const isSame =
        next.state === last.state &&
        next.engine === last.engine &&
        next.tickMs === last.tickMs &&
        next.ui === last.ui &&
        next.summary === last.summary;
      if (!isSame) store.setState(next, true);
    },
    updateWithNewGame(driverState) {
      const last = store.getState();
      tracker.reset(driverState.state);
      store.setState(derive(driverState, NO_ANNOUNCEMENTS, last.gameId + 1, last), true);
    },
    announce: (announcements) => store.setState({ announcements: [announcements] }),
  };
}
