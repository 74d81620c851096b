import type { Engine, GameState } from '@snake/core';
import { playReplay, recordReplay, type Replay, type ReplayTurn } from '@snake/core/replay';
import { applyTurns, playTick } from './play-tick';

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
      let steered = applyTurns(engine, state, []);
      // Recording only the turns that have an effect keeps a client from inflating the replay.
      const effective = pendingTurns.filter((turn) => {
        const before = steered;
        steered = applyTurns(engine, steered, [turn]);
        return steered !== before;
      });
      state = playTick(engine, steered, []);
      played.push(...effective);
      pendingTurns = pendingTurns.filter((turn) => turn[0] > tick);
    },
    replay: () => recordReplay(state, played),
  };
}

/** Plays a replay to its end, and continues from there. */
export function restoreConfirmedGame(engine: Engine, replay: Replay<string>): ConfirmedGame {
  // The server has already limited the work of this game.
  const state = playReplay(replay, replay.ticks, { engine, maxWork: Infinity });
  return createConfirmedGame(engine, state, replay.turns);
}
