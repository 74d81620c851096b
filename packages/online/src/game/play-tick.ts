import {
  selectPlayer,
  selectTickMs,
  selectTimeMs,
  selectTurns,
  type Engine,
  type GameState,
} from '@snake/core';
import { createRival } from '@snake/core/bots';
import type { ReplayTurn } from '@snake/core/replay';
import type { BotLevels } from '../protocol/messages';

/** The game time at which the next tick is due. */
export function nextTickMs(state: GameState): number {
  return selectTimeMs(state) + selectTickMs(state);
}

/** Applies the turns that are for the state's tick, and starts the game if it hasn't started. */
export function applyTurns(
  engine: Engine,
  state: GameState,
  turns: readonly ReplayTurn[],
): GameState {
  return turns
    .filter(([tick]) => tick === state.tick)
    .reduce(
      (steered, [, direction, player]) =>
        engine.reduce(steered, { type: 'turn', direction, player }),
      engine.reduce(state, { type: 'start' }),
    );
}

export function playTick(
  engine: Engine,
  state: GameState,
  turns: readonly ReplayTurn[],
): GameState {
  return engine.reduce(applyTurns(engine, state, turns), { type: 'tick' });
}

/** The turns that the bots make before the next tick. */
export function getBotTurns(engine: Engine, state: GameState, bots: BotLevels): ReplayTurn[] {
  return bots.flatMap((level, player): ReplayTurn[] => {
    if (!level || selectTurns(state, player).length) return [];
    const direction = createRival(level)(state, player, engine);
    const isTurn = direction !== selectPlayer(state, player).direction;
    return isTurn ? [[state.tick, direction, player]] : [];
  });
}
