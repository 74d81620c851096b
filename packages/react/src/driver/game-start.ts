import { throwError } from '@snake/core/checks';
import type { Engine, GameOptions, GameState } from '@snake/core';
import { openReplay, stepReplay, type Replay } from '@snake/core/replay';
import { INVALID_PROP } from '../props/check-props';
import { isSameEngine } from '../props/is-same-engine';
import { equal } from '../props/equal';
import type { GridSize } from '../store/game-store';

const SEED_COUNT = 2 ** 30;

/** A replay that is shown as a ghost, and its state before the first tick. */
interface Ghost {
  replay: Replay;
  firstState: GameState;
}

/** The state in which a game begins, and the engine that built it. */
export interface GameStart {
  engine: Engine;
  state: GameState;
  /** The replay that leads to `state`, if the game is resumed. */
  savedGame?: Replay<string>;
  /** Whether a restart plays the same seed again. */
  keepsSeed: boolean;
  ghost?: Ghost;
}

/** The options that decide how a game begins. */
export interface GameSource {
  rules: GameOptions;
  savedGame?: Replay | null;
  ghost?: Replay | null;
  /** The size that a board with `fill` asks for. */
  gridSize?: GridSize;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * SEED_COUNT);
}

export function hasFixedSeed({ rules, savedGame, ghost }: GameSource): boolean {
  return Boolean(savedGame ?? ghost) || rules.seed !== undefined;
}

function createSizedGame(engine: Engine, options: GameOptions, gridSize?: GridSize): GameState {
  try {
    if (gridSize) return engine.createGame({ ...options, ...gridSize });
  } catch {
    // The rules don't fit in this size. A narrow window must not crash the page, so they keep their own.
  }
  return engine.createGame(options);
}

function openGhost(engine: Engine, replay: Replay | null | undefined): Ghost | undefined {
  return replay ? { replay, firstState: openReplay(replay, engine) } : undefined;
}

function playSavedGame(engine: Engine, replay: Replay<string>): GameState {
  let state = openReplay(replay, engine);
  // `stepReplay` plays turns only with a tick, and a game can be saved before its first tick.
  for (const [, direction, player] of replay.ticks === 0 ? replay.turns : []) {
    state = engine.reduce(state, { type: 'turn', direction, player });
  }
  for (let next: GameState | null = state; next; next = stepReplay(replay, next, engine)) {
    state = next;
  }
  return state;
}

/** Resumes a saved game, paused. The ghost is kept only if it has the same rules and seed. */
export function startFromReplay(
  engine: Engine,
  savedGame: Replay<string>,
  ghostReplay: Replay | null | undefined,
): GameStart {
  const state = engine.reduce(playSavedGame(engine, savedGame), { type: 'pause' });
  const ghost = openGhost(engine, ghostReplay);
  const isSameGame = equal(ghost?.firstState.options, state.options);
  return { engine, state, savedGame, keepsSeed: true, ghost: isSameGame ? ghost : undefined };
}

/**
 * Throws if the rules or a replay are invalid, so call it while rendering.
 *
 * @param isHydrating If true, no random seed is drawn, so that the markup matches the server's.
 */
export function createGameStart(
  engine: Engine,
  source: GameSource,
  isHydrating: boolean,
): GameStart {
  const { rules, savedGame } = source;
  if (!savedGame && !source.ghost) {
    const keepsSeed = hasFixedSeed(source);
    const options = keepsSeed || isHydrating ? rules : { ...rules, seed: randomSeed() };
    return { engine, state: createSizedGame(engine, options, source.gridSize), keepsSeed };
  }

  // The replay's rules are used instead, but invalid options are still reported.
  engine.resolveOptions(rules);
  if (!savedGame) {
    const ghost = openGhost(engine, source.ghost)!;
    return { engine, state: ghost.firstState, keepsSeed: true, ghost };
  }

  const start = startFromReplay(engine, savedGame, source.ghost);
  if (source.ghost && !start.ghost) {
    throwError(INVALID_PROP, 'other-race', 'savedGame and ghost must have the same rules and seed');
  }
  return start;
}

/** The same rules from the first tick. Without `seed`, a game with no fixed seed gets a new one. */
export function restartFrom(start: GameStart, engine: Engine, seed?: number | string): GameStart {
  const newSeed = seed === undefined && !start.keepsSeed ? randomSeed() : seed;
  return {
    engine,
    state: engine.reduce(start.state, { type: 'restart', seed: newSeed }),
    keepsSeed: start.keepsSeed,
    ghost: isSameEngine(start.engine, engine)
      ? start.ghost
      : openGhost(engine, start.ghost?.replay),
  };
}

/** The same rules, seed and saved game, set up by `engine`. */
export function withEngine(start: GameStart, engine: Engine): GameStart {
  if (isSameEngine(start.engine, engine)) return start;
  if (start.savedGame) return startFromReplay(engine, start.savedGame, start.ghost?.replay);
  return restartFrom(start, engine, start.state.options.seed);
}
