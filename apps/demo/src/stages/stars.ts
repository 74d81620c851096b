import { selectPlayer, selectTimeMs, selectWinner, SnakeError, type GameState } from '@snake/core';
import { openReplay, recordReplay, stepReplay, type Replay } from '@snake/core/replay';
import { engine } from './engine';
import { meets, type Figures } from './feats';
import { botsOf } from './rivals';
import type { Stage } from './stage';

export interface Verdict {
  /** One for finishing, and one for each feat. */
  stars: number;
  finished: boolean;
  /** Whether each of the stage's feats was earned. None is, unless the stage was finished. */
  feats: boolean[];
  figures: Figures;
}

function isFinished({ quota }: Stage, state: GameState): boolean {
  if (quota === undefined) return selectWinner(state) === 0;
  const { alive, eaten } = selectPlayer(state);
  return alive && eaten >= quota && selectTimeMs(state) >= state.options.timeLimitMs!;
}

/** A game's figures so far. A move is one step of the snake, with or without a turn. */
export function figuresOf(state: GameState): Figures {
  return { moves: state.tick, time: selectTimeMs(state), length: selectPlayer(state).length };
}

/** The verdict on a state that is known to come from a fair game of this stage. */
export function judgeState(stage: Stage, state: GameState): Verdict {
  const finished = isFinished(stage, state);
  const figures = figuresOf(state);
  const feats = stage.feats.map((feat) => finished && meets(feat, figures));
  return { stars: [finished, ...feats].filter(Boolean).length, finished, feats, figures };
}

function rulesOf(state: GameState): string {
  const { version, options } = recordReplay(state, []);
  return JSON.stringify([version, options]);
}

/** Whether the turns that a replay has for the rivals on this tick are the ones that they choose. */
function rivalsAreTrue(stage: Stage, { turns }: Replay<string>, state: GameState): boolean {
  return botsOf(stage).every((rival, player) => {
    const { alive, direction } = selectPlayer(state, player);
    if (!rival || !alive) return true;
    const chosen = rival(state, player);
    const sent = turns.filter(([tick, , by]) => tick === state.tick && by === player);
    return `${sent.map(([, way]) => way)}` === (chosen === direction ? '' : chosen);
  });
}

/** The end of a replay, if it is a game of this stage. */
function playOut(stage: Stage, replay: Replay<string>): GameState | undefined {
  let state = openReplay(replay, engine);
  if (rulesOf(state) !== rulesOf(engine.createGame(stage.options))) return undefined;
  for (let next; (next = stepReplay(replay, state, engine)); state = next) {
    if (!rivalsAreTrue(stage, replay, state)) return undefined;
  }
  return state;
}

/**
 * What a replay earns on a stage, or `undefined` if it isn't a game of that stage: it is malformed,
 * its rules or its seed are others, or its rivals don't play as the stage's do.
 */
export function judge(stage: Stage, replay: Replay<string>): Verdict | undefined {
  try {
    const end = playOut(stage, replay);
    return end && judgeState(stage, end);
  } catch (error) {
    if (error instanceof SnakeError) return undefined;
    throw error;
  }
}

/** From 0 to 3. */
export function starsOf(stage: Stage, replay: Replay<string>): number {
  return judge(stage, replay)?.stars ?? 0;
}
