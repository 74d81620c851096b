import { selectEvents, selectPlayer, selectWinner, type GameState } from '@snake/core';
import { tryOrReport } from '../dom/report-errors';
import { hasEnded } from '../players/players';
import type { GameResult, Settings } from './options';
import type { GameSession } from './game-session';

/** The host's callbacks. They are called last, so that one may restart the game or unmount it. */
export interface CallbackQueue {
  queueTick(before: GameState, state: GameState, session: GameSession): void;
  queueStatusChange(before: GameState, state: GameState): void;
  /** Calls back for all that has been noted, in order. */
  flush(): void;
}

export function createCallbackQueue(getSettings: () => Settings): CallbackQueue {
  const queue: ((settings: Settings) => void)[] = [];

  function resultOf(state: GameState, player: number, session: GameSession): GameResult {
    const { score, length, cause } = selectPlayer(state, player);
    const status = state.status as GameResult['status'];
    const winner = selectWinner(state);
    return { status, score, length, cause, winner, replay: session.record(state) };
  }

  function queueStatusChange(before: GameState, { status }: GameState): void {
    if (status !== before.status) queue.push(({ onStatusChange }) => onStatusChange?.(status));
  }

  function queueTick(before: GameState, state: GameState, session: GameSession): void {
    for (const event of selectEvents(state)) {
      if (event.type === 'eat') queue.push(({ onEat }) => onEat?.(event));
    }
    queueStatusChange(before, state);

    // A result holds a replay, which costs too much to make for nobody.
    for (const player of getSettings().onPlayerOut ? session.humans() : []) {
      if (selectPlayer(state, player).alive || !selectPlayer(before, player).alive) continue;
      const result = { player, ...resultOf(state, player, session) };
      queue.push(({ onPlayerOut }) => onPlayerOut?.(result));
    }
    if (hasEnded(state) && getSettings().onGameOver) {
      const result = resultOf(state, 0, session);
      queue.push(({ onGameOver }) => onGameOver?.(result));
    }
  }

  return {
    queueTick,
    queueStatusChange,
    flush() {
      while (queue.length) tryOrReport(() => queue.shift()!(getSettings()));
    },
  };
}
