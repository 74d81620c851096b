import { selectTickMs, type Engine, type GameState } from '@snake/core';
import type { Replay } from '@snake/core/replay';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createClock } from '../clock/clock';
import { isSameEngine } from '../props/is-same-engine';
import { createTimeline, type LoadProgress } from './timeline';

/** A long replay is loaded in slices of this many milliseconds, so that the page stays responsive. */
const SLICE_MS = 8;

interface PlaybackState extends LoadProgress {
  state: GameState;
  engine: Engine | undefined;
  isPlaying: boolean;
  speed: number;
  tickMs: number;
}

export interface Playback extends StoreApi<PlaybackState> {
  /** Starts loading the replay, and starts the clock. Returns a cleanup function. */
  connect(): () => void;
  /** Plays or pauses. At the end, it plays from the start. */
  toggle(): void;
  seek(tick: number): void;
  setSpeed(speed: number): void;
  /** A new engine applies at once at tick 0, and otherwise when playback is next there. */
  setEngine(engine: Engine | undefined): void;
}

/** Creates the store and the controls that play one replay. It has no side effects. */
export function createPlayback(
  replay: Replay<string>,
  engine: Engine | undefined,
  autoPlay: boolean,
  maxWork: number | undefined,
): Playback {
  let timeline = createTimeline(replay, engine, maxWork);
  const first = timeline.seek(0);
  const store = createStore<PlaybackState>(() => ({
    state: first,
    engine,
    isPlaying: autoPlay,
    speed: 1,
    tickMs: selectTickMs(first),
    lastTick: 0,
    isComplete: false,
    problem: null,
  }));
  const clock = createClock(() => update({}, store.getState().state.tick + 1));
  let isConnected = false;
  let loadTimer: ReturnType<typeof setTimeout> | undefined;

  /** Loads one slice of the replay, and schedules the next. */
  function loadSlice(): LoadProgress {
    const progress = timeline.load(SLICE_MS);
    clearTimeout(loadTimer);
    if (!progress.isComplete) loadTimer = setTimeout(() => update(loadSlice()));
    return progress;
  }

  function update(change: Partial<PlaybackState>, tick = store.getState().state.tick): void {
    const next = { ...store.getState(), ...change };
    if (tick <= 0 && !isSameEngine(engine, next.engine)) {
      timeline = createTimeline(replay, engine, maxWork);
      Object.assign(next, { engine }, loadSlice());
    }
    next.state = timeline.seek(Math.max(0, Math.min(tick, next.lastTick)));
    next.tickMs = selectTickMs(next.state) / next.speed;
    next.isPlaying &&= !isAtEnd(next);
    if (isConnected && next.isPlaying) clock.run(next.tickMs);
    else if (next.state === store.getState().state) clock.pause();
    else clock.reset();
    store.setState(next);
  }

  function isAtEnd({ isComplete, state, lastTick }: PlaybackState): boolean {
    return isComplete && state.tick === lastTick;
  }

  return {
    ...store,
    connect() {
      isConnected = true;
      update(loadSlice());
      return () => {
        isConnected = false;
        clearTimeout(loadTimer);
        clock.pause();
      };
    },
    toggle() {
      const current = store.getState();
      update({ isPlaying: !current.isPlaying }, isAtEnd(current) ? 0 : undefined);
    },
    seek: (tick) => update({ isPlaying: false }, tick),
    setSpeed: (speed) => update({ speed }),
    setEngine(newEngine) {
      engine = newEngine;
      update({});
    },
  };
}
