import type { Engine, ResolvedOptions } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import { RoomException } from '../protocol/room-error';

export const MAX_GAME_MS = 10 * 60_000;
const MAX_CELLS = 10_000;
const MAX_FOODS = 100;
const MAX_PIECES = 1000;
const MIN_TICK_MS = 25;

function checkMost(what: string, amount: number, most: number): void {
  if (amount <= most) return;
  const message = `An online game may have ${most} ${what}, and these rules have ${amount}. Choose fewer.`;
  throw new RoomException('too-dear', message);
}

function shortestTickMs({ speed }: ResolvedOptions): number {
  return speed.factor < 1 ? Math.min(speed.tickMs, speed.minTickMs) : speed.tickMs;
}

/** Refuses rules that would hold up the other rooms. It builds no board. */
export function checkCost(engine: Engine, options: ResolvedOptions): void {
  const { cols, rows, food, pieces = [], timeLimitMs = MAX_GAME_MS } = options;
  checkMost('cells', cols * rows, MAX_CELLS);
  checkMost('foods', food.count, MAX_FOODS);
  checkMost('pieces', pieces.length, MAX_PIECES);
  checkMost('seconds', timeLimitMs / 1000, MAX_GAME_MS / 1000);

  const tickMs = shortestTickMs(options);
  if (tickMs < MIN_TICK_MS) {
    const message = `An online tick lasts ${MIN_TICK_MS} ms or more, and these rules have ${tickMs}. Slow them down.`;
    throw new RoomException('too-dear', message);
  }

  // The core knows the most that a game could cost, and won't write a replay of one that is too dear.
  const ticks = Math.ceil(timeLimitMs / tickMs);
  createReplays(engine).encodeReplay({ version: 2, options, turns: [], ticks });
}
