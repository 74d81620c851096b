import type { Engine } from '../engine/create-engine';
import { defaultEngine } from '../engine/default-engine';
import { buildGame } from '../engine/reduce';
import { integer } from '../errors/checks';
import type { GameState } from '../state/game-state';
import { checkReplay, INVALID_REPLAY } from './check-replay';
import type { Replay, ReplayTurn } from './replay';

/**
 * A replay's game before its first action, by its own version of the rules: the board to race it on.
 *
 * @example
 * const race = reduce(openReplay(replay), { type: 'start' });
 */
export function openReplay(replay: Replay<string>, engine = defaultEngine): GameState {
  const { options, version } = checkReplay(engine, replay);
  return buildGame(engine.twists, options, version);
}

/** The place of the first turn that was sent at this tick or later. */
function firstTurnFrom(turns: readonly ReplayTurn[], tick: number): number {
  let [low, high] = [0, turns.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (turns[middle]![0] < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Plays on to a tick, from a state that is ready or has had the turns of its own tick. */
function playOn(
  { reduce }: Engine,
  { turns, ticks }: Replay<string>,
  from: GameState,
  tick: number,
): GameState {
  let state = ticks ? reduce(reduce(from, { type: 'start' }), { type: 'resume' }) : from;
  const playUntil = (end: number): void => {
    while (state.tick < end && state.status === 'playing') state = reduce(state, { type: 'tick' });
  };

  const first = from.status === 'ready' ? 0 : firstTurnFrom(turns, from.tick + 1);
  for (let i = first; i < turns.length && turns[i]![0] <= tick; i++) {
    const [sent, direction, player] = turns[i]!;
    playUntil(sent);
    state = reduce(state, { type: 'turn', direction, player });
  }
  playUntil(tick);
  return state;
}

export function play(engine: Engine, replay: Replay<string>, tick = replay?.ticks): GameState {
  const ready = openReplay(replay, engine);
  return playOn(engine, replay, ready, integer(0, replay.ticks)(tick, 'tick', INVALID_REPLAY));
}

/**
 * The state one tick further into a replay, or `null` past its end. It goes on from a state that
 * `openReplay`, `playReplay` or this gave, and checks nothing again.
 *
 * @example
 * for (let state = openReplay(replay); state; state = stepReplay(replay, state)) draw(state);
 */
export function stepReplay(
  replay: Replay<string>,
  state: GameState,
  engine = defaultEngine,
): GameState | null {
  const hasEnded = state.status === 'over' || state.status === 'won';
  return hasEnded || state.tick >= replay.ticks
    ? null
    : playOn(engine, replay, state, state.tick + 1);
}
