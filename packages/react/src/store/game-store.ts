import {
  reduce,
  selectEvents,
  selectLength,
  selectScore,
  selectSnake,
  selectTickMs,
  selectTurns,
  selectWinner,
  type Action,
} from '@snake/core';
import { playReplay, type Replay } from '@snake/core/replay';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { equal } from '../props/equal';
import { attempt } from '../dom/attempt';
import { createBestKeeper } from './best-scores';
import { createClock } from './clock';
import type { GameResult, Settings } from './options';
import { hasEnded, isOnBoard, isOverFor, playersOf, scoresOf } from '../players/players';
import { playOn, record, type Opening } from './replays';
import { summarize, type Overview, type Snapshot } from './snapshot';

export interface GameStore extends StoreApi<Snapshot> {
  dispatch(action: Action): void;
  getReplay(): Replay | null;
  /** Takes the newest options. The first call begins the first game. */
  configure(opening: Opening, settings: Settings): void;
  /** The clock runs only while the store is connected. */
  setConnected(isConnected: boolean): void;
  /** Picks up a best score from another tab. */
  reloadBest(): void;
  /** The roots of the boards that show this game. The first gets the focus. */
  boards: HTMLElement[];
}

/** One game after another, with its clock, bots and recording. Creating it has no side effects. */
export function createGameStore(opening: Opening, settings: Settings): GameStore {
  let { state } = opening;
  /** The opening that this game came from. */
  let played: Opening | undefined;
  let ghost: Snapshot['ghost'] = null;
  let turns = [...opening.turns];
  let bots = settings.bots ?? [];
  let wasHelped = false;
  let isConnected = false;
  const bests = createBestKeeper();
  const notices: (() => void)[] = [];
  const setPeriod = createClock(tick);
  const store = createStore<Snapshot>(() => ({ state, ghost, tickMs: 0, overview: survey() }));

  function survey(last?: Overview): Overview {
    const score = wasHelped ? 0 : selectScore(state);
    // Storage waits until after mounting, so that server and client markup agree.
    const best = played ? bests.raise(state.options, settings.storageKey, score) : 0;
    const summary = summarize(state, best, last?.summary);
    const people = playersOf(state).filter((player) => !bots[player]);
    const isTurnBased = !!settings.stepOnInput && people.length > 0 && !isOverFor(state, people);
    const isSame =
      last?.summary === summary &&
      last.state.options === state.options &&
      equal(
        [people, isTurnBased, scoresOf(state)],
        [last.people, last.isTurnBased, scoresOf(last.state)],
      );
    return isSame ? last : { state, summary, people, isTurnBased };
  }

  /** @param isQuiet Whether nothing has happened that a board's parts would show. */
  function publish(isQuiet?: boolean): void {
    const last = store.getState();
    const overview = isQuiet ? last.overview : survey(last.overview);
    const tickMs = isQuiet ? last.tickMs : selectTickMs(state) / (settings.timeScale ?? 1);
    const { status } = state;
    if (status !== last.state.status) {
      notices.push(() => settings.onStatusChange?.(status));
      // A saved game that had already ended doesn't end again.
      if (hasEnded(state) && state !== played?.state) noticeGameOver(overview);
    }

    setPeriod(isConnected && status === 'playing' && !overview.isTurnBased ? tickMs : 0);
    if (state !== last.state || overview !== last.overview || tickMs !== last.tickMs) {
      store.setState({ state, ghost, tickMs, overview }, true);
    }
    // The host hears last, when all is settled, so a callback may restart the game or unmount it.
    while (notices.length) attempt(notices.shift()!);
  }

  function noticeGameOver({ summary: { status, score, length } }: Overview): void {
    const { cause } = selectSnake(state);
    const replay = settings.onGameOver && record(state, turns);
    const result = { status, score, length, cause, winner: selectWinner(state), replay };
    notices.push(() => settings.onGameOver?.(result as GameResult));
  }

  function apply(action: Action): void {
    const before = state;
    state = reduce(state, action);
    if (state !== before && action.type === 'turn') {
      turns.push([state.tick, action.direction, action.player ?? 0]);
    }
  }

  function tick(): void {
    if (state.status !== 'playing') return;
    // Every bot sees the same state, so none can react to another's turn.
    const seen = state;
    bots.forEach((bot, player) => {
      if (!bot || !isOnBoard(seen, player) || selectTurns(seen, player).length) return;
      attempt(() => apply({ type: 'turn', direction: bot(seen, player), player }));
    });
    if (bots[0]) wasHelped = true;
    apply({ type: 'tick' });
    ghost &&= playOn(played!.ghost!, ghost);

    const events = selectEvents(state);
    for (const event of events) {
      if (event.type === 'eat') notices.push(() => settings.onEat?.(event));
    }
    publish(!events.length && selectLength(state) === selectLength(seen));
  }

  function begin(seed?: number | string): void {
    const isResumed = played !== opening && opening.state.status !== 'ready' && seed === undefined;
    const freshSeed = opening.keepsSeed ? undefined : Math.floor(Math.random() * 2 ** 30);
    state = isResumed
      ? opening.state
      : reduce(opening.state, { type: 'restart', seed: seed === undefined ? freshSeed : seed });
    turns = isResumed ? [...opening.turns] : [];
    played = opening;
    const raced = opening.ghost;
    ghost = raced && state.tick <= raced.ticks ? playReplay(raced, state.tick) : null;
    bots = [];
    seatBots();
    wasHelped = false;
  }

  /** A bot that is already playing stays, since one written inline is new on every render. */
  function seatBots(): void {
    bots = playersOf(state).map((player) => {
      const bot = settings.bots?.[player];
      return bot && (bots[player] ?? bot);
    });
  }

  function dispatch(action: Action): void {
    // A child's effect can come before the one that configures the store.
    if (!played) configure(opening, settings);
    if (action?.type === 'tick') return tick();
    const before = state;
    if (action?.type === 'restart') begin(action.seed);
    else apply(action);
    if (state !== before) publish(action.type === 'turn' && state.status === before.status);

    const { isTurnBased, people } = store.getState().overview;
    if (action.type !== 'turn' || !isTurnBased) return;
    const { direction, player = 0 } = action;
    // Straight on is a step too. A turn that was refused is not.
    const heading = selectTurns(state, player)[0] ?? selectSnake(state, player).direction;
    if (heading === direction && people.includes(player) && isOnBoard(state, player)) tick();
  }

  function configure(newOpening: Opening, newSettings: Settings): void {
    const isFirst = !played;
    opening = newOpening;
    settings = newSettings;
    if (isFirst || (played !== opening && !state.tick)) {
      const starts = isFirst ? settings.autoStart : state.status === 'playing';
      begin();
      if (starts) apply({ type: 'start' });
    }
    seatBots();
    publish();
  }

  return {
    ...store,
    boards: [],
    dispatch,
    configure,
    getReplay: () => record(state, turns),
    setConnected(value) {
      isConnected = value;
      publish();
    },
    reloadBest() {
      bests.reload();
      publish();
    },
  };
}
