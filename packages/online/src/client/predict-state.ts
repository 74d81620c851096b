import { directions, selectLives, type Engine, type GameState } from '@snake/core';
import type { ReplayTurn } from '@snake/core/replay';
import {
  getBotTurns,
  hasEnded,
  nextTickMs,
  playersOf,
  playTick,
  applyTurns,
} from '../game/play-tick';
import { MAX_PREDICTED_TICKS } from '../protocol/limits';
import type { BotLevels } from '../protocol/messages';

/** What a client knows beyond the last settled state. */
export interface PredictionInput {
  engine: Engine;
  confirmed: GameState;
  /** The turns that the server has told of, and then our own that it hasn't yet. */
  turns: readonly ReplayTurn[];
  bots: BotLevels;
  /** Our own snake. */
  player: number | null;
}

function findDying(before: GameState, after: GameState): number[] {
  return playersOf(before).filter(
    (player) => selectLives(after, player) < selectLives(before, player),
  );
}

/** A snake that seems about to crash has most likely turned, and we haven't heard of it yet. */
function dodge(
  engine: Engine,
  state: GameState,
  turns: ReplayTurn[],
  player: number,
): ReplayTurn[] {
  const others = turns.filter((turn) => turn[2] !== player);
  const tries = directions.map((way): ReplayTurn[] => [...others, [state.tick, way, player]]);
  const saves = (tried: ReplayTurn[]): boolean =>
    !findDying(state, playTick(engine, state, tried)).includes(player);
  return tries.find(saves) ?? turns;
}

/** The likeliest next tick. There is none if it holds a death or the end: only the server says so. */
function guessTick(input: PredictionInput, state: GameState): GameState | undefined {
  const { engine, confirmed, bots, player } = input;
  // The bots' turns for the first open tick have come from the server.
  let turns = [...input.turns, ...(state === confirmed ? [] : getBotTurns(engine, state, bots))];
  let next = playTick(engine, state, turns);

  const others = findDying(state, next).filter((dying) => dying !== player);
  for (const other of others) turns = dodge(engine, state, turns, other);
  if (others.length) next = playTick(engine, state, turns);
  return hasEnded(next) || findDying(state, next).length ? undefined : next;
}

/** The game as it most likely is at this game time, or as near to then as may be shown. */
export function predictState(input: PredictionInput, timeMs: number): GameState {
  const { engine, confirmed, turns } = input;
  let state = confirmed;
  while (nextTickMs(state) <= timeMs && state.tick < confirmed.tick + MAX_PREDICTED_TICKS) {
    const next = guessTick(input, state);
    if (!next) break;
    state = next;
  }
  return applyTurns(engine, state, turns);
}
