import { selectWinner, type Engine, type GameState } from '@snake/core';
import { createReplays, encodeReplay } from '@snake/core/replay';
import type { SnakeGame } from '@snake/react';
import { createStore, type StoreApi } from 'zustand';
import { formatPlace, withDay, type Place } from '../links/link';
import { today } from '../rules/daily';
import { hasMoved } from '../rules/tally';
import { dailyDays, findRecordLink, offerRecord, type Result } from '../storage/records';
import { isFinished, scoresOf, toResult, type Ending } from './ending';
import { noteEnding, type Opening } from './opening';
import { createSlot } from './slot';

/** A browser that crashes gives no warning, so a game is also saved this often as it runs. */
const SAVE_EVERY_MS = 2000;

export interface Progress {
  moves: number;
  ending?: Ending;
}

/** The games that are played on one screen: it counts their moves, and keeps them and their records. */
export interface Session {
  progress: StoreApi<Progress>;
  /** Follows the game. Returns its undo. */
  connect(): () => void;
  /** Ends the game for the people in it, if they are all out. */
  finish(): void;
  /** Drops the game for a new one. Its score counts. */
  giveUp(): void;
  setTakenOver(isTakenOver: boolean): void;
}

/** What is known of a game once it has begun. */
interface Entry {
  link: string;
  recordLink?: string;
  /** The date of the board, in the daily. */
  day?: string;
  began: string;
  /** The tick and the replay at which it was last kept. */
  tick: number;
  replay?: string | null;
}

function createEntry(place: Place, seed: unknown): Entry {
  const dated = withDay(place, seed);
  const { day } = dated.setup;
  // A board that was offered as today's is that day's, even if midnight has only just passed.
  const began = dated === place || place.race ? today() : day!;
  return { link: formatPlace(dated), recordLink: findRecordLink(dated), day, began, tick: 0 };
}

export function createSession(
  { getState, getReplay, subscribe, restart }: SnakeGame,
  place: Place,
  people: number,
  opening: Opening,
  engine?: Engine,
): Session {
  const encode = engine ? createReplays(engine).encodeReplay : encodeReplay;
  const { saved, replay } = opening;
  const progress = createStore<Progress>(() => ({ moves: opening.moves, ending: opening.ending }));
  const slot = createSlot(saved);
  let { isTakenOver } = opening;
  let entry: Entry | undefined = replay && {
    ...createEntry(place, replay.options.seed),
    ...(saved && { began: saved.began, replay: saved.replay }),
    tick: replay.ticks,
  };

  function offerScore(kept: Entry): Result & { isRecord: boolean } {
    const state = getState();
    const played = getReplay();
    const result = toResult(state, people, progress.getState().moves, played && encode(played));
    // A starting score is given, not earned.
    const link = result.score > (place.setup.score ?? 0) ? kept.recordLink : undefined;
    const isRecord = !!link && offerRecord(link, result, kept.replay);
    kept.tick = state.tick;
    kept.replay = result.replay;
    return { ...result, isRecord };
  }

  /** The score counts at every save, since a page isn't always told that it is being left. */
  function save(): void {
    if (!entry || progress.getState().ending) return;
    const { score, moves, replay } = offerScore(entry);
    const { link, began } = entry;
    if (replay) slot.write({ link, replay, began, figures: { score, moves }, isTakenOver });
    else slot.clear();
  }

  /** An idle tab writes nothing, so it brings back no game that was ended or cleared elsewhere. */
  function saveNews(): void {
    if (getState().tick !== entry?.tick) save();
  }

  function finish(): void {
    const state = getState();
    if (progress.getState().ending || !isFinished(state, people)) return;
    entry ??= createEntry(place, state.options.seed);
    const { day, began, recordLink } = entry;
    if (recordLink && day === began) dailyDays.set(began, true);
    const scores = scoresOf(state, people);
    const winner = selectWinner(state);
    progress.setState({ ending: { ...offerScore(entry), scores, winner, state } });
    slot.clear();
  }

  function follow(before: GameState, state: GameState): void {
    if (state.tick < before.tick) {
      entry = undefined;
      slot.discard();
      return progress.setState({ moves: 0, ending: undefined });
    }
    if (state.tick > before.tick) {
      entry ??= createEntry(place, state.options.seed);
      if (hasMoved(before, state)) progress.setState(({ moves }) => ({ moves: moves + 1 }));
    }
    if (state.status === 'paused') saveNews();
  }

  function leave(): void {
    saveNews();
    slot.leave();
    noteEnding(place, progress.getState().ending);
  }

  function connect(): () => void {
    // The first release didn't count the score of a game that was left.
    if (entry && saved && !saved.figures) offerScore(entry);
    let last = getState();
    const unsubscribe = subscribe((state) => {
      const before = last;
      last = state;
      follow(before, state);
    });
    const release = slot.hold();
    const timer = setInterval(saveNews, SAVE_EVERY_MS);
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
    progress,
    connect,
    finish,
    giveUp() {
      saveNews();
      restart();
    },
    setTakenOver(value) {
      isTakenOver = value;
      save();
    },
  };
}
