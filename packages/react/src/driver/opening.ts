import { createGame, reduce, type GameOptions, type GameState } from '@snake/core';
import { playReplay, type Replay, type ReplayTurn } from '@snake/core/replay';
import { refuse } from '../props/checks';
import { equal } from '../props/equal';

const SEED_COUNT = 2 ** 30;

/** A replay to race, and its ready board. */
export interface Race {
  replay: Replay;
  start: GameState;
}

/** Where a game begins. */
export interface Opening {
  state: GameState;
  /** The turns that led to `state`. */
  turns: readonly ReplayTurn[];
  /** Whether a restart plays the same seed again. */
  keepsSeed: boolean;
  race?: Race;
}

/** What a host's options say about where its games begin. */
export interface Source {
  rules: GameOptions;
  savedGame?: Replay | null;
  ghost?: Replay | null;
}

export function drawSeed(): number {
  return Math.floor(Math.random() * SEED_COUNT);
}

export function keepsSeed({ rules, savedGame, ghost }: Source): boolean {
  return Boolean(savedGame ?? ghost) || rules.seed !== undefined;
}

/** Goes on from a replay, paused. A race goes on too if it is on the same rules and seed. */
export function openSaved(replay: Replay, race: Race | undefined): Opening {
  const state = reduce(playReplay(replay), { type: 'pause' });
  const isRaced = equal(race?.start.options, state.options);
  return { state, turns: replay.turns, keepsSeed: true, race: isRaced ? race : undefined };
}

/**
 * Throws if the rules or either replay is bad, so call it while rendering.
 *
 * @param awaitsSeed Whether no seed may be drawn yet, since a server's markup has to be matched.
 */
export function open(source: Source, awaitsSeed: boolean): Opening {
  const { rules, savedGame, ghost } = source;
  if (!savedGame && !ghost) {
    const isSeeded = keepsSeed(source);
    const state = createGame(isSeeded || awaitsSeed ? rules : { ...rules, seed: drawSeed() });
    return { state, turns: [], keepsSeed: isSeeded };
  }

  // A replay's rules take their place, but a mistake in them is still a mistake.
  createGame(rules);
  const race = ghost
    ? { replay: ghost, start: createGame(playReplay(ghost, 0).options) }
    : undefined;
  if (!savedGame) return { state: race!.start, turns: [], keepsSeed: true, race };

  const opening = openSaved(savedGame, race);
  if (race && !opening.race) refuse('savedGame and ghost must have the same rules and seed');
  return opening;
}

/** The opening's game from its start again. */
export function reopen(opening: Opening, givenSeed: number | string | undefined): Opening {
  const seed = givenSeed === undefined && !opening.keepsSeed ? drawSeed() : givenSeed;
  return { ...opening, state: reduce(opening.state, { type: 'restart', seed }), turns: [] };
}
