import type { Engine, GameOptions, GameState } from '@snake/core';
import { openReplay, stepReplay, type Replay, type ReplayTurn } from '@snake/core/replay';
import { refuse } from '../props/checks';
import { equal } from '../props/equal';

const SEED_COUNT = 2 ** 30;

/** A replay to race, and its ready board. */
export interface Race {
  replay: Replay;
  start: GameState;
}

/** Where a game begins. */
export interface GameStart {
  engine: Engine;
  state: GameState;
  /** The turns that led to `state`. */
  turns: readonly ReplayTurn[];
  /** Whether a restart plays the same seed again. */
  keepsSeed: boolean;
  race?: Race;
}

/** What a host's options say about where its games begin. */
export interface GameSource {
  engine: Engine;
  rules: GameOptions;
  savedGame?: Replay | null;
  ghost?: Replay | null;
}

function randomSeed(): number {
  return Math.floor(Math.random() * SEED_COUNT);
}

export function keepsSeed({ rules, savedGame, ghost }: GameSource): boolean {
  return Boolean(savedGame ?? ghost) || rules.seed !== undefined;
}

function playToEnd(engine: Engine, replay: Replay<string>): GameState {
  let state = openReplay(replay, engine);
  // Turns are taken along with the ticks, and a game may have been saved before its first.
  for (const [, direction, player] of replay.ticks === 0 ? replay.turns : []) {
    state = engine.reduce(state, { type: 'turn', direction, player });
  }
  for (let next: GameState | null = state; next; next = stepReplay(replay, next, engine)) {
    state = next;
  }
  return state;
}

/** Goes on from a replay, paused. A race goes on too if it is on the same rules and seed. */
export function startFromReplay(engine: Engine, replay: Replay<string>, race: Race | undefined): GameStart {
  const state = engine.reduce(playToEnd(engine, replay), { type: 'pause' });
  const isRaced = equal(race?.start.options, state.options);
  return { engine, state, turns: replay.turns, keepsSeed: true, race: isRaced ? race : undefined };
}

/**
 * Throws if the rules or either replay is bad, so call it while rendering.
 *
 * @param awaitsSeed Whether no seed may be drawn yet, since a server's markup has to be matched.
 */
export function createGameStart(source: GameSource, isSeedDeferred: boolean): GameStart {
  const { engine, rules, savedGame, ghost } = source;
  if (!savedGame && !ghost) {
    const isSeeded = keepsSeed(source);
    const state = engine.createGame(
      isSeeded || isSeedDeferred ? rules : { ...rules, seed: randomSeed() },
    );
    return { engine, state, turns: [], keepsSeed: isSeeded };
  }

  // A replay's rules take their place, but a mistake in them is still a mistake.
  engine.resolveOptions(rules);
  const race = ghost ? { replay: ghost, start: openReplay(ghost, engine) } : undefined;
  if (!savedGame) return { engine, state: race!.start, turns: [], keepsSeed: true, race };

  const gameStart = startFromReplay(engine, savedGame, race);
  if (race && !gameStart.race)
    refuse('other-race', 'savedGame and ghost must have the same rules and seed');
  return gameStart;
}

/** The opening's game from its start again. */
export function restartFrom(gameStart: GameStart, givenSeed: number | string | undefined): GameStart {
  const seed = givenSeed === undefined && !gameStart.keepsSeed ? randomSeed() : givenSeed;
  return {
    ...gameStart,
    state: gameStart.engine.reduce(gameStart.state, { type: 'restart', seed }),
    turns: [],
  };
}
