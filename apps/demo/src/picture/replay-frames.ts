import { selectTimeMs, type Engine, type GameState } from '@snake/core';
import { createReplays, stepReplay, type Replay } from '@snake/core/replay';

/** 25 frames a second. A GIF counts time in hundredths of a second. */
export const FRAME_MS = 40;
/** Limits the states that are kept in memory. A game of under 10 ms a tick gets a shorter clip. */
const MAX_TICKS = 1000;
/** The demo has already played this replay, and the worker can be cancelled. */
const NO_LIMIT = { maxWork: Infinity };

/** What to draw in one frame: a state, and the time since its tick. */
export type ReplayFrame = [state: GameState, elapsedMs: number];

/** The frames of a replay's last `durationMs`, and then of `afterEndMs` more for its last effects. */
export function listLastFrames(
  replay: Replay<string>,
  engine: Engine,
  durationMs: number,
  afterEndMs = 0,
): ReplayFrame[] {
  const { playReplay } = createReplays(engine);
  const firstTick = Math.max(replay.ticks - MAX_TICKS, 0);
  const all: GameState[] = [];
  for (
    let state: GameState | null = playReplay(replay, firstTick, NO_LIMIT);
    state;
    state = stepReplay(replay, state, engine, NO_LIMIT)
  ) {
    all.push(state);
  }

  const endMs = selectTimeMs(all.at(-1)!);
  const states = all.filter((state) => selectTimeMs(state) >= endMs - durationMs);
  const frames: ReplayFrame[] = [];
  for (
    let time = selectTimeMs(states[0]!);
    time < endMs + afterEndMs + FRAME_MS;
    time += FRAME_MS
  ) {
    const state = states.findLast((each) => selectTimeMs(each) <= time)!;
    frames.push([state, time - selectTimeMs(state)]);
  }
  return frames;
}
