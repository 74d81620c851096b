import { throwError } from '@snake/core/checks';
import type { Engine, GameOptions, GameState } from '@snake/core';
import { openReplay, playReplay, type Replay } from '@snake/core/replay';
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
  /** The limit on the work of playing the saved game or the ghost. */
  maxWork?: number;
}

/** The options that decide how a game begins. */
export interface GameSource {
  rules: GameOptions;
  savedGame?: Replay | null;
  ghost?: Replay | null;
  maxWork?: number;
  /** The size that a board with `fill` asks for. */
  gridSize?: GridSize;
}

type ReplayOptions = Pick<GameSource, 'ghost' | 'maxWork'>;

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

function openGhost(engine: Engine, { ghost, maxWork }: ReplayOptions): Ghost | undefined {
  return ghost ? { replay: ghost, firstState: openReplay(ghost, engine, { maxWork }) } : undefined;
}

/** Resumes a saved game, paused. The ghost is kept only if it has the same rules and seed. */
export function startFromReplay(
  engine: Engine,
  savedGame: Replay<string>,
  options: ReplayOptions,
): GameStart {
  const { maxWork } = options;
  const saved = playReplay(savedGame, undefined, { engine, maxWork });
  const state = engine.reduce(saved, { type: 'pause' });
  const ghost = openGhost(engine, options);
  const isSameGame = equal(ghost?.firstState.options, state.options);
  return {
    engine,
    state,
    savedGame,
    keepsSeed: true,
    maxWork,
    ghost: isSameGame ? ghost : undefined,
  };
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
    const ghost = openGhost(engine, source)!;
    return { engine, state: ghost.firstState, keepsSeed: true, ghost, maxWork: source.maxWork };
  }

  const start = startFromReplay(engine, savedGame, source);
  if (source.ghost && !start.ghost) {
    throwError(INVALID_PROP, 'other-race', 'savedGame and ghost must have the same rules and seed');
  }
  return start;
}

/** The same rules from the first tick. Without `seed`, a game with no fixed seed gets a new one. */
export function restartFrom(start: GameStart, engine: Engine, seed?: number | string): GameStart {
  const newSeed = seed === undefined && !start.keepsSeed ? randomSeed() : seed;
  const state = engine.reduce(start.state, { type: 'restart', seed: newSeed });
  const { keepsSeed, maxWork } = start;
  const ghost = isSameEngine(start.engine, engine)
    ? start.ghost
    : openGhost(engine, { ghost: start.ghost?.replay, maxWork });
  return { engine, state, keepsSeed, ghost, maxWork };
}

/** The same rules, seed and saved game, set up by `engine`. */
export function withEngine(start: GameStart, engine: Engine): GameStart {
  const { state, savedGame, ghost, maxWork } = start;
  if (isSameEngine(start.engine, engine)) return start;
  if (savedGame) return startFromReplay(engine, savedGame, { ghost: ghost?.replay, maxWork });
  return restartFrom(start, engine, state.options.seed);
}
