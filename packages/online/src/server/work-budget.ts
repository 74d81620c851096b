import { countWork, SnakeError } from '@snake/core';
import { RoomException } from '../protocol/room-error';

/** The core counts work in plain ticks. A small, busy server does about this many a millisecond. */
const WORK_PER_MS = 400;
/** The most work in one task: setting up a board, or one tick with its bots. */
const MAX_TASK_WORK = 20 * WORK_PER_MS;

// Rates are in work per second.
/** A game that stays under this rate is never ended, however busy the server is. */
const GUARANTEED_RATE = 20 * WORK_PER_MS;
const MAX_GAME_RATE = 250 * WORK_PER_MS;
/** For all the games that are over the guaranteed rate, together. */
const MAX_SHARED_RATE = 500 * WORK_PER_MS;

/** Tracks one game's rate of work. */
export interface GameBudget {
  /** Counts the work of a tick. Throws `too-dear` once the game is over its share. */
  spend(work: number): void;
  /** Call it when the game has ended. */
  release(): void;
}

/** The rate of each game that is over the guaranteed rate. Every server in a process shares one thread. */
const expensiveGames = new Map<GameBudget, number>();

function throwTooExpensive(): never {
  throw new RoomException(
    'too-dear',
    'These rules take too much work for an online game. Choose a smaller board, or fewer foods, twists or rivals.',
  );
}

/** Runs a task of the core, and stops it with `too-dear` before it can delay the other rooms. */
export function runWithinBudget<T>(task: () => T, workSoFar = 0): { value: T; work: number } {
  try {
    return countWork(task, MAX_TASK_WORK - workSoFar);
  } catch (error) {
    if (error instanceof SnakeError && error.code === 'too-large') throwTooExpensive();
    throw error;
  }
}

/** When the process is overloaded, only games that use at least the average are ended. */
function isOverSharedRate(rate: number): boolean {
  const total = [...expensiveGames.values()].reduce((sum, other) => sum + other, 0);
  return total > MAX_SHARED_RATE && rate >= total / expensiveGames.size;
}

export function createGameBudget(): GameBudget {
  /** A moving average over about the last second. */
  let rate = 0;
  let spentAt = performance.now();
  const budget: GameBudget = {
    spend(work) {
      const now = performance.now();
      rate = rate * Math.exp((spentAt - now) / 1000) + work;
      spentAt = now;
      if (rate <= GUARANTEED_RATE) return budget.release();
      expensiveGames.set(budget, rate);
      if (rate > MAX_GAME_RATE || isOverSharedRate(rate)) throwTooExpensive();
    },
    release: () => void expensiveGames.delete(budget),
  };
  return budget;
}
