import { directions, selectLives, type Engine, type GameState } from '@snake/core';
import type { ReplayTurn } from '@snake/core/replay';
import { askBots, hasEnded, nextTickMs, playersOf, playTick, steer } from '../game/play-tick';
import { MAX_LEAD_TICKS } from '../protocol/limits';
import type { Bots } from '../protocol/messages';

/** What a client knows beyond the last settled state. */
export interface Outlook {
  engine: Engine;
  settled: GameState;
  /** The turns that the server has told of, and then our own that it hasn't yet. */
  turns: readonly ReplayTurn[];
  bots: Bots;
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
function guessTick(outlook: Outlook, state: GameState): GameState | undefined {
  const { engine, settled, bots, player } = outlook;
  // The bots' turns for the first open tick have come from the server.
  let turns = [...outlook.turns, ...(state === settled ? [] : askBots(engine, state, bots))];
  let next = playTick(engine, state, turns);

  const others = findDying(state, next).filter((dying) => dying !== player);
  for (const other of others) turns = dodge(engine, state, turns, other);
  if (others.length) next = playTick(engine, state, turns);
  return hasEnded(next) || findDying(state, next).length ? undefined : next;
}

/** The game as it most likely is at this game time, or as near to then as may be shown. */
export function predict(outlook: Outlook, timeMs: number): GameState {
  const { engine, settled, turns } = outlook;
  let state = settled;
  while (nextTickMs(state) <= timeMs && state.tick < settled.tick + MAX_LEAD_TICKS) {
    const next = guessTick(outlook, state);
    if (!next) break;
    state = next;
  }
  return steer(engine, state, turns);
}
