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
export interface Ledger {
  /** The last settled state. */
  readonly state: GameState;
  /** The turns for ticks that are yet to be settled, in the order in which they came. */
  readonly waiting: readonly ReplayTurn[];
  add(...turns: ReplayTurn[]): void;
  /** Plays the next tick for good. */
  settle(): void;
  replay(): Replay<string>;
}

export function createLedger(
  engine: Engine,
  first: GameState,
  past: readonly ReplayTurn[] = [],
): Ledger {
  const played = [...past];
  let state = first;
  let waiting: ReplayTurn[] = [];
  return {
    get state() {
      return state;
    },
    get waiting() {
      return waiting;
    },
    add: (...turns) => void waiting.push(...turns),
    settle() {
      const { tick } = state;
      state = playTick(engine, state, waiting);
      played.push(...waiting.filter((turn) => turn[0] === tick));
      waiting = waiting.filter((turn) => turn[0] > tick);
    },
    replay: () => recordReplay(state, played),
  };
}

export function reopenLedger(engine: Engine, replay: Replay<string>): Ledger {
  let state = openReplay(replay, engine);
  for (let next: GameState | null = state; next; next = stepReplay(replay, next, engine)) {
    state = next;
  }
  return createLedger(engine, state, replay.turns);
}
