import type { Action, Engine, GameState } from '@snake/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { keepIfEqual } from '../props/equal';
import { createNewsDesk, NO_NEWS, type News } from './news';
import {
  readTheSame,
  summarize,
  survey,
  type Overview,
  type Seating,
  type Summary,
} from './overview';

/** All that a driver tells a board. */
export interface Showing {
  state: GameState;
  /** Where the looks and the words of added twists are found. */
  engine: Engine | undefined;
  ghost: GameState | null;
  /** How long the next tick lasts on the clock. */
  tickMs: number;
  seating: Seating;
  best: number;
  /** The seconds left before a start or a resume. */
  count?: number;
}

/** What a store holds: what it was shown, and what it has worked out from that. */
export interface Snapshot extends Showing {
  /** The same object until something in it changes. So is `summary`. */
  overview: Overview;
  summary: Summary;
  /** What has happened since the snapshot before. */
  news: readonly News[];
  /** Counts the games that have been shown, so that a listener can tell when another begins. */
  round: number;
}

/** What a board needs to show a game, whoever drives it. */
export interface GameStore extends StoreApi<Snapshot> {
  /** Asks the driver for an action. */
  dispatch(action: Action): void;
  /** Shows a later or an earlier state of the same game. */
  show(showing: Showing): void;
  /** Shows a state of another game. */
  showNew(showing: Showing): void;
  /** Passes on something that left the state as it was. */
  tell(news: News): void;
  /** The roots of the boards that show this game. The first gets the focus. */
  boards: StoreApi<readonly HTMLElement[]>;
}

function derive(showing: Showing, news: readonly News[], round: number, last?: Snapshot): Snapshot {
  const { state, engine, ghost, tickMs, seating, best, count = 0 } = showing;
  const isUpToDate =
    last?.seating === seating &&
    last.best === best &&
    last.count === count &&
    readTheSame(last.state, state);
  const overview = isUpToDate
    ? last.overview
    : keepIfEqual(last?.overview, survey(state, seating, best, count));
  const summary = isUpToDate
    ? last.summary
    : keepIfEqual(last?.summary, summarize(state, seating.defaultPlayer, best));
  return { state, engine, ghost, tickMs, seating, best, count, overview, summary, news, round };
}

/** Creating a store has no side effects. */
export function createGameStore(first: Showing, dispatch: GameStore['dispatch']): GameStore {
  const store = createStore(() => derive(first, NO_NEWS, 0));
  const desk = createNewsDesk();
  desk.open(first.state);

  return {
    ...store,
    dispatch,
    boards: createStore<readonly HTMLElement[]>(() => []),
    show(showing) {
      const last = store.getState();
      const next = derive(showing, desk.report(last.state, showing.state), last.round, last);
      const isSame =
        next.state === last.state &&
        next.engine === last.engine &&
        next.tickMs === last.tickMs &&
        next.overview === last.overview &&
        next.summary === last.summary;
      if (!isSame) store.setState(next, true);
    },
    showNew(showing) {
      const last = store.getState();
      desk.open(showing.state);
      store.setState(derive(showing, NO_NEWS, last.round + 1, last), true);
    },
    tell: (news) => store.setState({ news: [news] }),
  };
}
