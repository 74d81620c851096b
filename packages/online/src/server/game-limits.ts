import type { ResolvedOptions } from '@snake/core';
import { RoomException } from '../protocol/room-error';

export const MAX_GAME_MS = 10 * 60_000;
const MAX_CELLS = 10_000;
const MAX_FOODS = 100;
const MAX_PIECES = 1000;
const MIN_TICK_MS = 25;

function checkAtMost(unit: string, amount: number, max: number): void {
  if (amount <= max) return;
  const message = `An online game may have ${max} ${unit}, and these rules have ${amount}. Choose fewer.`;
  throw new RoomException('too-dear', message, { unit, amount, max });
}

/** Limits what the work budget doesn't count: each tick is also hashed, sent and drawn. */
export function checkGameLimits(options: ResolvedOptions): void {
  const { cols, rows, food, speed, pieces = [], timeLimitMs = MAX_GAME_MS } = options;
  checkAtMost('cells', cols * rows, MAX_CELLS);
  checkAtMost('foods', food.count, MAX_FOODS);
  checkAtMost('pieces', pieces.length, MAX_PIECES);
  checkAtMost('seconds', timeLimitMs / 1000, MAX_GAME_MS / 1000);

  const tickMs = speed.factor < 1 ? Math.min(speed.tickMs, speed.minTickMs) : speed.tickMs;
  if (tickMs < MIN_TICK_MS) {
    const message = `An online tick lasts ${MIN_TICK_MS} ms or more, and these rules have ${tickMs}. Slow them down.`;
    throw new RoomException('too-dear', message, { tickMs, minTickMs: MIN_TICK_MS });
  }
}
