// A stand-in for a good player: it plans well, but it reacts late and its keys are a little off.
import { selectTickMs, type Direction, type GameState } from '@snake/core';
import type { Stage } from '../stage';
import { hasGained, imagine, isLost, isNearRival } from './imagine';
import { noise } from './noise';
import { play, type Game, type Player } from './play';
import { findRoute, type Key } from './route';

/** From seeing something to the first key that answers it. */
const REACTION_MS = { mean: 200, deviation: 30 };
/** A planned key is aimed at the middle of its tick, and is off by this standard deviation. */
const AIM_MS = 35;
const MOST_TICKS = 600;
/** It looks this many ticks past its next meal, to see that its plan still holds. */
const TICKS_PAST_MEAL = 4;

/** A key, and the tick on which it is really pressed. */
interface AimedKey extends Key {
  landsOn: number;
}

function expectNext(state: GameState, keys: Key[], isFirst: boolean): GameState {
  const due = keys.filter(({ tick }) => tick === state.tick || (isFirst && tick < state.tick));
  return imagine(
    state,
    due.map(({ direction }) => direction),
  );
}

/** The games that these keys should lead to, one for each tick up to `end`. */
function* expect(from: GameState, keys: Key[], end: number): Generator<GameState> {
  for (let state = from; state.tick < end && state.status === 'playing';) {
    state = expectNext(state, keys, state === from);
    yield state;
  }
}

function leadsToMeal(from: GameState, keys: Key[], end: number): boolean {
  let mealTick = Infinity;
  for (const state of expect(from, keys, end)) {
    if (isLost(state)) return false;
    if (hasGained(state)) mealTick = Math.min(mealTick, state.tick);
    if (state.status !== 'playing' || state.tick >= mealTick + TICKS_PAST_MEAL) return true;
  }
  return false;
}

/** The same seed gives the same slips. */
function createLateBot(seed: string): Player {
  let keys: AimedKey[] = [];
  let plannedUntil = 0;

  function replan(state: GameState): void {
    const { mean, deviation } = REACTION_MS;
    // The board waits for the first key, so there is all the time in the world for that.
    const lateMs = state.tick ? mean + deviation * noise(`${seed} reaction ${state.tick}`) : 0;
    const firstFree = state.tick + Math.floor(lateMs / selectTickMs(state));
    const committed = keys.filter(({ tick }) => tick < firstFree);
    const from = [...expect(state, committed, firstFree)].at(-1) ?? state;
    if (from.status !== 'playing' || isLost(from)) return;
    const route = findRoute(from, state, seed);
    const aimed = route.keys.map((key) => aim(key, firstFree, selectTickMs(state)));
    keys = [...committed, ...aimed];
    plannedUntil = route.state.tick;
  }

  function aim(key: Key, firstFree: number, tickMs: number): AimedKey {
    const offMs = key.tick ? AIM_MS * noise(`${seed} aim ${key.tick}`) : 0;
    return { ...key, landsOn: Math.max(firstFree, key.tick + Math.round(offMs / tickMs)) };
  }

  return (game) => {
    // It looks ahead with the game's own rules, so it gets another seed, or it would foresee chance.
    const state = { ...game, options: { ...game.options, seed } };
    if (isNearRival(state) || !leadsToMeal(state, keys, plannedUntil)) replan(state);
    const pressed: Direction[] = [];
    while (keys[0] && keys[0].landsOn <= state.tick) {
      pressed.push(keys.shift()!.direction);
    }
    return pressed;
  };
}

/** One game of a real-time stage by the late bot, against the stage's own rivals. */
export function playLate(stage: Stage, seed: string): Game {
  return play(stage, createLateBot(seed), MOST_TICKS);
}
