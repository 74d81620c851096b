import {
  directions,
  selectHasEnded,
  selectLives,
  selectPlayers,
  type Engine,
  type GameState,
} from '@snake/core';
import type { ReplayTurn } from '@snake/core/replay';
import { getBotTurns, nextTickMs, playTick, applyTurns } from '../game/play-tick';
import { MAX_PREDICTED_TICKS } from '../protocol/limits';
import type { BotLevels } from '../protocol/messages';

/** The last confirmed state, and what a client knows about the ticks after it. */
export interface PredictionInput {
  engine: Engine;
  confirmed: GameState;
  /** The turns that the server has accepted, followed by our own unconfirmed ones. */
  turns: readonly ReplayTurn[];
  bots: BotLevels;
  /** Our own snake. */
  player: number | null;
}

function findDying(before: GameState, after: GameState): number[] {
  return selectPlayers(before).filter(
    (player) => selectLives(after, player) < selectLives(before, player),
  );
}

/** Adds a turn that saves another player's snake. Most likely that turn is already on its way to us. */
function avoidCrash(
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

/** Returns `undefined` if the tick has a death or ends the game, which only the server may decide. */
function predictTick(input: PredictionInput, state: GameState): GameState | undefined {
  const { engine, confirmed, bots, player } = input;
  // The bots' turns for the first unconfirmed tick have come from the server.
  let turns = [...input.turns, ...(state === confirmed ? [] : getBotTurns(engine, state, bots))];
  let next = playTick(engine, state, turns);

  const others = findDying(state, next).filter((dying) => dying !== player);
  for (const other of others) turns = avoidCrash(engine, state, turns, other);
  if (others.length) next = playTick(engine, state, turns);
  return selectHasEnded(next) || findDying(state, next).length ? undefined : next;
}

/** The most likely state at this game time. It stops early at a tick that can't be predicted. */
export function predictState(input: PredictionInput, timeMs: number): GameState {
  const { engine, confirmed, turns } = input;
  let state = confirmed;
  while (nextTickMs(state) <= timeMs && state.tick < confirmed.tick + MAX_PREDICTED_TICKS) {
    const next = predictTick(input, state);
    if (!next) break;
    state = next;
  }
  return applyTurns(engine, state, turns);
}
