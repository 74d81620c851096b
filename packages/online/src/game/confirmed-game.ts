import type { Engine, GameState } from '@snake/core';
import {
  openReplay,
  recordReplay,
  stepReplay,
  type Replay,
  type ReplayTurn,
} from '@snake/core/replay';
import { playTick } from './play-tick';

/** What is final about a game. The server keeps one, and each client keeps a copy in step. */
export interface ConfirmedGame {
  /** The last settled state. */
  readonly state: GameState;
  /** The turns for ticks that are yet to be settled, in the order in which they came. */
  readonly pendingTurns: readonly ReplayTurn[];
  addTurns(...turns: ReplayTurn[]): void;
  /** Plays the next tick for good. */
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

export function restoreConfirmedGame(engine: Engine, replay: Replay<string>): ConfirmedGame {
  let state = openReplay(replay, engine);
  for (let next: GameState | null = state; next; next = stepReplay(replay, next, engine)) {
    state = next;
  }
  return createConfirmedGame(engine, state, replay.turns);
}
