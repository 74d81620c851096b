import { selectEvents, selectPlayer, selectWinner, type GameState } from '@snake/core';
import { attempt } from '../dom/attempt';
import { hasEnded } from '../players/players';
import type { GameResult, Settings } from './options';
import type { Round } from './round';

/** The host's callbacks. They are called last, so that one may restart the game or unmount it. */
export interface Notices {
  noteTick(before: GameState, state: GameState, round: Round): void;
  noteStatus(before: GameState, state: GameState): void;
  /** Calls back for all that has been noted, in order. */
  deliver(): void;
}

export function createNotices(getSettings: () => Settings): Notices {
  const queue: ((settings: Settings) => void)[] = [];

  function resultOf(state: GameState, player: number, round: Round): GameResult {
    const { score, length, cause } = selectPlayer(state, player);
    const status = state.status as GameResult['status'];
    const winner = selectWinner(state);
    return { status, score, length, cause, winner, replay: round.record(state) };
  }

  function noteStatus(before: GameState, { status }: GameState): void {
    if (status !== before.status) queue.push(({ onStatusChange }) => onStatusChange?.(status));
  }

  function noteTick(before: GameState, state: GameState, round: Round): void {
    for (const event of selectEvents(state)) {
      if (event.type === 'eat') queue.push(({ onEat }) => onEat?.(event));
    }
    noteStatus(before, state);

    // A result holds a replay, which costs too much to make for nobody.
    for (const player of getSettings().onPlayerOut ? round.people() : []) {
      if (selectPlayer(state, player).alive || !selectPlayer(before, player).alive) continue;
      const result = { player, ...resultOf(state, player, round) };
      queue.push(({ onPlayerOut }) => onPlayerOut?.(result));
    }
    if (hasEnded(state) && getSettings().onGameOver) {
      const result = resultOf(state, 0, round);
      queue.push(({ onGameOver }) => onGameOver?.(result));
    }
  }

  return {
    noteTick,
    noteStatus,
    deliver() {
      while (queue.length) attempt(() => queue.shift()!(getSettings()));
    },
  };
}
