import { selectWinner, type Engine, type GameState } from '@snake/core';
import { createReplays, encodeReplay } from '@snake/core/replay';
import type { SnakeGame } from '@snake/react';
import { createStore, type StoreApi } from 'zustand';
import { formatGameRoute, withDailyDate, type GameRoute } from '../links/link';
import { utcToday } from '../rules/daily';
import { hasMoved } from '../rules/game-stats';
import {
  completedDailies,
  findRecordLink,
  saveIfRecord,
  type GameRecord,
} from '../storage/records';
import { isFinished, scoresOf, toGameRecord, type FinishedGame } from './finished-game';
import { rememberFinishedGame, type InitialGame } from './initial-game';
import { createSaveSlot } from './save-slot';

/** A browser that crashes gives no warning, so a game is also saved this often as it runs. */
const SAVE_EVERY_MS = 2000;

export interface RecorderState {
  moves: number;
  finished?: FinishedGame;
}

/** The games that are played on one screen: it counts their moves, and keeps them and their records. */
export interface GameRecorder {
  store: StoreApi<RecorderState>;
  /** Follows the game. Returns its undo. */
  connect(): () => void;
  /** Ends the game for the people in it, if they are all out. */
  finish(): void;
  /** Drops the game for a new one. Its score counts. */
  giveUp(): void;
  setTakenOver(isTakenOver: boolean): void;
}

/** What is known of a game once it has begun. */
interface TrackedGame {
  link: string;
  recordLink?: string;
  /** The date of the board, in the daily. */
  day?: string;
  began: string;
  /** The tick and the replay at which it was last kept. */
  tick: number;
  replay?: string | null;
}

function trackGame(route: GameRoute, seed: unknown): TrackedGame {
  const dated = withDailyDate(route, seed);
  const { day } = dated.setup;
  // A board that was offered as today's is that day's, even if midnight has only just passed.
  const began = dated === route || route.race ? utcToday() : day!;
  return { link: formatGameRoute(dated), recordLink: findRecordLink(dated), day, began, tick: 0 };
}

export function createGameRecorder(
  { getState, getReplay, subscribe, restart }: SnakeGame,
  route: GameRoute,
  people: number,
  initial: InitialGame,
  engine?: Engine,
): GameRecorder {
  const encode = engine ? createReplays(engine).encodeReplay : encodeReplay;
  const { saved, replay } = initial;
  const store = createStore<RecorderState>(() => ({
    moves: initial.moves,
    finished: initial.finished,
  }));
  const slot = createSaveSlot(saved);
  let { isTakenOver } = initial;
  let tracked: TrackedGame | undefined = replay && {
    ...trackGame(route, replay.options.seed),
    ...(saved && { began: saved.began, replay: saved.replay }),
    tick: replay.ticks,
  };

  function saveScore(game: TrackedGame): GameRecord & { isRecord: boolean } {
    const state = getState();
    const played = getReplay();
    const result = toGameRecord(state, people, store.getState().moves, played && encode(played));
    // A starting score is given, not earned.
    const link = result.score > (route.setup.score ?? 0) ? game.recordLink : undefined;
    const isRecord = !!link && saveIfRecord(link, result, game.replay);
    game.tick = state.tick;
    game.replay = result.replay;
    return { ...result, isRecord };
  }

  /** The score counts at every save, since a page isn't always told that it is being left. */
  function save(): void {
    if (!tracked || store.getState().finished) return;
    const { score, moves, replay } = saveScore(tracked);
    const { link, began } = tracked;
    if (replay) slot.write({ link, replay, began, figures: { score, moves }, isTakenOver });
    else slot.clear();
  }

  /** An idle tab writes nothing, so it brings back no game that was ended or cleared elsewhere. */
  function saveIfChanged(): void {
    if (getState().tick !== tracked?.tick) save();
  }

  function finish(): void {
    const state = getState();
    if (store.getState().finished || !isFinished(state, people)) return;
    tracked ??= trackGame(route, state.options.seed);
    const { day, began, recordLink } = tracked;
    if (recordLink && day === began) completedDailies.set(began, true);
    const scores = scoresOf(state, people);
    const winner = selectWinner(state);
    store.setState({ finished: { ...saveScore(tracked), scores, winner, state } });
    slot.clear();
  }

  function handleStateChange(before: GameState, state: GameState): void {
    if (state.tick < before.tick) {
      tracked = undefined;
      slot.discard();
      return store.setState({ moves: 0, finished: undefined });
    }
    if (state.tick > before.tick) {
      tracked ??= trackGame(route, state.options.seed);
      if (hasMoved(before, state)) store.setState(({ moves }) => ({ moves: moves + 1 }));
    }
    if (state.status === 'paused') saveIfChanged();
  }

  function leave(): void {
    saveIfChanged();
    slot.leave();
    rememberFinishedGame(route, store.getState().finished);
  }

  function connect(): () => void {
    // The first release didn't count the score of a game that was left.
    if (tracked && saved && !saved.figures) saveScore(tracked);
    let last = getState();
    const unsubscribe = subscribe((state) => {
      const before = last;
      last = state;
      handleStateChange(before, state);
    });
    const release = slot.lock();
    const timer = setInterval(saveIfChanged, SAVE_EVERY_MS);
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      clearInterval(timer);
      release();
      unsubscribe();
      leave();
    };
  }

  return {
    store,
    connect,
    finish,
    giveUp() {
      saveIfChanged();
      restart();
    },
    setTakenOver(value) {
      isTakenOver = value;
      save();
    },
  };
}
