import { selectWinner, type Engine, type GameState } from '@snake/core';
import { createReplays, encodeReplay } from '@snake/core/replay';
import type { SnakeGame } from '@snake/react';
import { createStore, type StoreApi } from 'zustand';
import { formatGameRoute, withDailyDate, type GameRoute } from '../links/link';
import { utcToday } from '../rules/daily';
import { getHumanScores, getStartingScore, hasMoved } from '../rules/game-stats';
import { saveNewSplits } from '../storage/best-splits';
import {
  completedDailies,
  findRecordLink,
  saveIfRecord,
  type GameRecord,
} from '../storage/records';
import { isFinished, toGameRecord, type FinishedGame } from './finished-game';
import { rememberFinishedGame, type InitialGame } from './initial-game';
import { createSaveSlot } from './save-slot';

/** How often a running game is saved, in case the browser crashes. */
const SAVE_EVERY_MS = 2000;

interface RecorderState {
  moves: number;
  finished?: FinishedGame;
}

/** Counts the moves of the games on one screen, autosaves them and updates the records. */
export interface GameRecorder {
  store: StoreApi<RecorderState>;
  /** Subscribes to the game. Returns a cleanup function. */
  connect(): () => void;
  /** Records the result, if all the human players are out. */
  finish(): void;
  /** Abandons the game and starts a new one. Its score still counts for the record. */
  giveUp(): void;
  setTakenOver(isTakenOver: boolean): void;
}

/** What the recorder knows about a game that has started. */
interface TrackedGame {
  link: string;
  recordLink?: string;
  /** The date of the daily board. */
  day?: string;
  began: string;
  /** The tick and the replay at the last save. */
  tick: number;
  replay?: string | null;
}

function trackGame(route: GameRoute, seed: unknown): TrackedGame {
  const dated = withDailyDate(route, seed);
  const { day } = dated.setup;
  // A board that was opened as today's daily counts for its date, even just after midnight.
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
    // A starting score alone is not a record.
    const link = result.score > getStartingScore(state, people) ? game.recordLink : undefined;
    const isRecord = !!link && saveIfRecord(link, result, game.replay);
    game.tick = state.tick;
    game.replay = result.replay;
    return { ...result, isRecord };
  }

  /** Updates the record on every save, because a page isn't always told that it is closing. */
  function save(): void {
    if (!tracked || store.getState().finished) return;
    const { score, moves, replay } = saveScore(tracked);
    const { link, began } = tracked;
    if (replay) slot.write({ link, replay, began, figures: { score, moves }, isTakenOver });
    else slot.clear();
  }

  /** An idle tab must not write, or it would restore a game that another tab ended or removed. */
  function saveIfChanged(): void {
    if (getState().tick !== tracked?.tick) save();
  }

  function finish(): void {
    const state = getState();
    if (store.getState().finished || !isFinished(state, people)) return;
    tracked ??= trackGame(route, state.options.seed);
    const { day, began, recordLink } = tracked;
    if (recordLink && day === began) completedDailies.set(began, true);
    const scores = getHumanScores(state, people);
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
      if (tracked.recordLink && people === 1) saveNewSplits(tracked.recordLink, before, state);
    }
    if (state.status === 'paused') saveIfChanged();
  }

  function leave(): void {
    saveIfChanged();
    slot.leave();
    rememberFinishedGame(route, store.getState().finished);
  }

  function connect(): () => void {
    // The first release didn't record the score of an unfinished game, so record it now.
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
