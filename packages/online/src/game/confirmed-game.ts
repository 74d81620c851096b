import type { Engine, GameState } from '@snake/core';
import {
  openReplay,
  recordReplay,
  stepReplay,
  type Replay,
  type ReplayTurn,
} from '@snake/core/replay';
import { playTick } from './play-tick';

/** The ticks of a game that the server has confirmed. The server and each client keep a copy. */
export interface ConfirmedGame {
  /** The state after the last confirmed tick. */
  readonly state: GameState;
  /** The turns for later ticks, in the order in which they arrived. */
  readonly pendingTurns: readonly ReplayTurn[];
  addTurns(...turns: ReplayTurn[]): void;
  /** Plays the next tick with its pending turns. */
  confirmTick(): void;
  replay(): Replay<string>;
}

export function createConfirmedGame(
  engine: Engine,
  first: GameState,
  past: readonly ReplayTurn[] = [],
): ConfirmedGame {
  const played = [...past];
  let state = first;
  let pendingTurns: ReplayTurn[] = [];
  return {
    get state() {
      return state;
    },
    get pendingTurns() {
      return pendingTurns;
    },
    addTurns: (...turns) => void pendingTurns.push(...turns),
    confirmTick() {
      const { tick } = state;
      state = playTick(engine, state, pendingTurns);
      played.push(...pendingTurns.filter((turn) => turn[0] === tick));
      pendingTurns = pendingTurns.filter((turn) => turn[0] > tick);
    },
    replay: () => recordReplay(state, played),
  };
}

/** Plays a replay to its end, and continues from there. */
export function restoreConfirmedGame(engine: Engine, replay: Replay<string>): ConfirmedGame {
  let state = openReplay(replay, engine);
  for (let next: GameState | null = state; next; next = stepReplay(replay, next, engine)) {
    state = next;
  }
  return createConfirmedGame(engine, state, replay.turns);
}
