import { buildGame } from '../engine/build-game';
import type { Engine } from '../engine/create-engine';
import { defaultEngine } from '../engine/default-engine';
import { createPlayParts } from '../engine/full-parts';
import { integer } from '../errors/checks';
import { selectHasEnded } from '../selectors/game';
import { binarySearch } from '../state/binary-search';
import type { GameState } from '../state/game-state';
import { checkReplay, INVALID_REPLAY } from './check-replay';
import type { Replay } from './replay';
import { playWithinLimit, type WorkLimit } from './work-limit';

function buildFirstState(engine: Engine, replay: Replay<string>): GameState {
  const { options, version, twistVersions } = checkReplay(engine, replay);
  return buildGame(createPlayParts(engine.twists), options, version, twistVersions);
}

/**
 * A replay's game before its first action, by the replay's own versions of the rules and twists.
 * It is the board on which to race that replay.
 *
 * @example
 * const race = reduce(openReplay(replay), { type: 'start' });
 */
export function openReplay(
  replay: Replay<string>,
  engine = defaultEngine,
  limit?: WorkLimit,
): GameState {
  return playWithinLimit(() => buildFirstState(engine, replay), limit);
}

/** Plays up to a tick. The starting state is ready, or has already had the turns of its own tick. */
function playUntilTick(
  { reduce }: Engine,
  { turns, ticks }: Replay<string>,
  from: GameState,
  tick: number,
): GameState {
  let state = ticks ? reduce(reduce(from, { type: 'start' }), { type: 'resume' }) : from;
  const playUntil = (end: number): void => {
    while (state.tick < end && state.status === 'playing') state = reduce(state, { type: 'tick' });
  };

  const first = from.status === 'ready' ? 0 : binarySearch(turns, ([sent]) => sent, from.tick + 1);
  for (let i = first; i < turns.length && turns[i]![0] <= tick; i++) {
    const [sent, direction, player] = turns[i]!;
    playUntil(sent);
    state = reduce(state, { type: 'turn', direction, player });
  }
  playUntil(tick);
  return state;
}

/** Implements `playReplay`, for any engine. */
export function playWithEngine(
  engine: Engine,
  replay: Replay<string>,
  tick = replay?.ticks,
  limit?: WorkLimit,
): GameState {
  return playWithinLimit(() => {
    const ready = buildFirstState(engine, replay);
    integer(0, replay.ticks)(tick, 'tick', INVALID_REPLAY);
    return playUntilTick(engine, replay, ready, tick);
  }, limit);
}

/**
 * The state one tick further into a replay, or `null` past its end. It takes a state that
 * `openReplay`, `playReplay` or `stepReplay` returned, and doesn't check the replay again. The work
 * of all the steps counts towards one limit.
 *
 * @example
 * for (let state = openReplay(replay); state; state = stepReplay(replay, state)) draw(state);
 */
export function stepReplay(
  replay: Replay<string>,
  state: GameState,
  engine = defaultEngine,
  limit?: WorkLimit,
): GameState | null {
  if (selectHasEnded(state) || state.tick >= replay.ticks) return null;
  return playWithinLimit(() => playUntilTick(engine, replay, state, state.tick + 1), limit, state);
}
