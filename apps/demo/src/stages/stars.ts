import { selectPlayer, selectTimeMs, selectWinner, SnakeError, type GameState } from '@snake/core';
import { openReplay, recordReplay, stepReplay, type Replay } from '@snake/core/replay';
import { getElapsedMs } from '../rules/game-stats';
import { stageEngine } from './engine';
import { meetsChallenge, type StageStats } from './challenges';
import { createStageBots } from './rivals';
import type { Stage } from './stage';

export interface StageResult {
  /** One for finishing, and one for each challenge. */
  stars: number;
  finished: boolean;
  /** Whether each of the stage's challenges was earned. None is, unless the stage was finished. */
  challenges: boolean[];
  stats: StageStats;
  /** The foods that the player has eaten. */
  eaten: number;
}

function isFinished({ quota }: Stage, state: GameState): boolean {
  if (quota === undefined) return selectWinner(state) === 0;
  const { alive, eaten } = selectPlayer(state);
  return alive && eaten >= quota && selectTimeMs(state) >= state.options.timeLimitMs!;
}

/** A game's stats so far. A move is one step of the snake, with or without a turn. */
function getStageStats(state: GameState): StageStats {
  return { moves: state.tick, time: getElapsedMs(state), length: selectPlayer(state).length };
}

/** Evaluates a state without checking that it comes from a real game of this stage. */
export function evaluateState(stage: Stage, state: GameState): StageResult {
  const finished = isFinished(stage, state);
  const stats = getStageStats(state);
  const challenges = stage.challenges.map(
    (challenge) => finished && meetsChallenge(challenge, stats),
  );
  return {
    stars: [finished, ...challenges].filter(Boolean).length,
    finished,
    challenges,
    stats,
    eaten: selectPlayer(state).eaten,
  };
}

/**
 * The same turns, to be played by the versions of the rules and twists that the stage uses. Earlier
 * releases stored a run as version 1 whenever both versions of the rules played it the same.
 */
export function withStageVersions(stage: Stage, replay: Replay<string>): Replay<string> {
  const { version, twistVersions } = recordReplay(stageEngine.createGame(stage.options), []);
  return { ...replay, version, twistVersions };
}

/** Whether the replay's turns for the rivals on this tick are those that the stage's bots make. */
function rivalTurnsMatch(stage: Stage, { turns }: Replay<string>, state: GameState): boolean {
  return createStageBots(stage).every((rival, player) => {
    const { alive, direction } = selectPlayer(state, player);
    if (!rival || !alive) return true;
    const chosen = rival(state, player);
    const sent = turns.filter(([tick, , by]) => tick === state.tick && by === player);
    return `${sent.map(([, way]) => way)}` === (chosen === direction ? '' : chosen);
  });
}

/** Returns a replay's final state, or `undefined` if it isn't a game of this stage. */
function playStageReplay(stage: Stage, replay: Replay<string>): GameState | undefined {
  let state = openReplay(replay, stageEngine);
  const { options } = stageEngine.createGame(stage.options);
  if (JSON.stringify(state.options) !== JSON.stringify(options)) return undefined;
  for (let next; (next = stepReplay(replay, state, stageEngine)); state = next) {
    if (!rivalTurnsMatch(stage, replay, state)) return undefined;
  }
  return state;
}

/**
 * Computes a replay's stars. Returns `undefined` if the replay is malformed, has other rules or
 * another seed, or has rivals that don't move like the stage's.
 */
export function evaluateReplay(stage: Stage, replay: Replay<string>): StageResult | undefined {
  try {
    const end = playStageReplay(stage, withStageVersions(stage, replay));
    return end && evaluateState(stage, end);
  } catch (error) {
    if (error instanceof SnakeError) return undefined;
    throw error;
  }
}

/** From 0 to 3. */
export function countReplayStars(stage: Stage, replay: Replay<string>): number {
  return evaluateReplay(stage, replay)?.stars ?? 0;
}
