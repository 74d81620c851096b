// Simulates a good human player: it plans well, but reacts late and mistimes its keys a little.
import { selectTickMs, type Direction, type GameState } from '@snake/core';
import type { Stage } from '../stage';
import { hasCollected, predictTick, isLost, isNearRival } from './predict';
import { seededGaussian } from './seeded-gaussian';
import { playStage, type PlayedGame, type KeySource } from './play-stage';
import { findPath, type PlannedKey } from './find-path';

/** The delay between seeing something and the first key in response. */
const REACTION_MS = { mean: 200, deviation: 30 };
/** A planned key is aimed at the middle of its tick, and is off by this standard deviation. */
const AIM_MS = 35;
const MAX_TICKS = 600;
/** How many ticks past the next food are checked, to see that the plan is still safe. */
const TICKS_PAST_FOOD = 4;

/** A key, and the tick on which it is really pressed. */
interface AimedKey extends PlannedKey {
  landsOn: number;
}

function predictNext(state: GameState, keys: PlannedKey[], isFirst: boolean): GameState {
  const due = keys.filter(({ tick }) => tick === state.tick || (isFirst && tick < state.tick));
  return predictTick(
    state,
    due.map(({ direction }) => direction),
  );
}

/** Yields the predicted state after each tick up to `end`, given these keys. */
function* predictStates(from: GameState, keys: PlannedKey[], end: number): Generator<GameState> {
  for (let state = from; state.tick < end && state.status === 'playing';) {
    state = predictNext(state, keys, state === from);
    yield state;
  }
}

function leadsToFood(from: GameState, keys: PlannedKey[], end: number): boolean {
  let foodTick = Infinity;
  for (const state of predictStates(from, keys, end)) {
    if (isLost(state)) return false;
    if (hasCollected(state)) foodTick = Math.min(foodTick, state.tick);
    if (state.status !== 'playing' || state.tick >= foodTick + TICKS_PAST_FOOD) return true;
  }
  return false;
}

/** The same seed gives the same delays and mistakes. */
function createSimulatedPlayer(seed: string): KeySource {
  let keys: AimedKey[] = [];
  let plannedUntil = 0;

  function replan(state: GameState): void {
    const { mean, deviation } = REACTION_MS;
    // The game waits for the first key, so that key has no reaction time.
    const lateMs = state.tick
      ? mean + deviation * seededGaussian(`${seed} reaction ${state.tick}`)
      : 0;
    const firstFree = state.tick + Math.floor(lateMs / selectTickMs(state));
    const committed = keys.filter(({ tick }) => tick < firstFree);
    const from = [...predictStates(state, committed, firstFree)].at(-1) ?? state;
    if (from.status !== 'playing' || isLost(from)) return;
    const route = findPath(from, state, seed);
    const aimed = route.keys.map((key) => aim(key, firstFree, selectTickMs(state)));
    keys = [...committed, ...aimed];
    plannedUntil = route.state.tick;
  }

  function aim(key: PlannedKey, firstFree: number, tickMs: number): AimedKey {
    const offMs = key.tick ? AIM_MS * seededGaussian(`${seed} aim ${key.tick}`) : 0;
    return { ...key, landsOn: Math.max(firstFree, key.tick + Math.round(offMs / tickMs)) };
  }

  return (game) => {
    // Predict with a different seed, or the player would know where random food will appear.
    const state = { ...game, options: { ...game.options, seed } };
    if (isNearRival(state) || !leadsToFood(state, keys, plannedUntil)) replan(state);
    const pressed: Direction[] = [];
    while (keys[0] && keys[0].landsOn <= state.tick) {
      pressed.push(keys.shift()!.direction);
    }
    return pressed;
  };
}

/** One game of a real-time stage by the simulated player, against the stage's own rivals. */
export function playAsSimulatedPlayer(stage: Stage, seed: string): PlayedGame {
  return playStage(stage, createSimulatedPlayer(seed), MAX_TICKS);
}
