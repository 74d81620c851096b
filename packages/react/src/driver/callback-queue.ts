import {
  selectEvents,
  selectHasEnded,
  selectPlayer,
  selectTwistEvents,
  selectWinner,
  type GameState,
} from '@snake/core';
import { tryOrReport } from '../dom/report-errors';
import { getMainPlayer } from '../players/players';
import type { GameSession } from './game-session';
import type { GameResult, Settings } from './options';

/** Delays the host's callbacks until the store is updated, so one may restart or unmount the game. */
export interface CallbackQueue {
  /** Queues the callbacks for the tick that led from `before` to the session's state. */
  queueTick(before: GameState, session: GameSession): void;
  queueStatusChange(before: GameState, state: GameState): void;
  /** Calls the queued callbacks, in order. */
  flush(): void;
}

function getResult({ state, getReplay }: GameSession, player: number): GameResult {
  const { score, length, cause } = selectPlayer(state, player);
  const status = state.status as GameResult['status'];
  return { status, score, length, cause, winner: selectWinner(state), replay: getReplay() };
}

export function createCallbackQueue(getSettings: () => Settings): CallbackQueue {
  const queue: ((settings: Settings) => void)[] = [];

  function queueStatusChange(before: GameState, { status }: GameState): void {
    if (status !== before.status) queue.push(({ onStatusChange }) => onStatusChange?.(status));
  }

  function queueTick(before: GameState, session: GameSession): void {
    const { state } = session;
    const humans = session.bots.getHumans();
    for (const event of selectEvents(state)) {
      if (event.type === 'eat') queue.push(({ onEat }) => onEat?.(event));
    }
    for (const event of selectTwistEvents(state)) {
      queue.push(({ onTwistEvent }) => onTwistEvent?.(event));
    }
    queueStatusChange(before, state);

    // A result holds a replay, which is expensive to build, so it is built only for a callback.
    for (const player of getSettings().onPlayerOut ? humans : []) {
      if (selectPlayer(state, player).alive || !selectPlayer(before, player).alive) continue;
      const result = { player, ...getResult(session, player) };
      queue.push(({ onPlayerOut }) => onPlayerOut?.(result));
    }
    if (selectHasEnded(state) && getSettings().onGameOver) {
      const result = getResult(session, getMainPlayer(humans));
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
