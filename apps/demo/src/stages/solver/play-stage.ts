import { selectPlayer, type Direction, type GameState } from '@snake/core';
import { recordReplay, type Replay, type ReplayTurn } from '@snake/core/replay';
import { stageEngine } from '../engine';
import { createStageBots } from '../rivals';
import type { Stage } from '../stage';

/** Gives the keys to press before each tick. */
export type KeySource = (state: GameState) => Direction[];

export interface PlayedGame {
  end: GameState;
  replay: Replay<string>;
}

/**
 * Plays a stage against its rivals, until the game ends, the player is out or `maxTicks` is
 * reached.
 */
export function playStage(stage: Stage, keysFor: KeySource, maxTicks: number): PlayedGame {
  const rivals = createStageBots(stage);
  const turns: ReplayTurn[] = [];
  let state: GameState = stageEngine.reduce(stageEngine.createGame(stage.options), {
    type: 'start',
  });

  function turn(direction: Direction, player: number): void {
    const next = stageEngine.reduce(state, { type: 'turn', direction, player });
    if (next !== state) turns.push([state.tick, direction, player]);
    state = next;
  }

  while (state.status === 'playing' && selectPlayer(state).alive && state.tick < maxTicks) {
    for (const direction of keysFor(state)) turn(direction, 0);
    rivals.forEach((rival, player) => rival && turn(rival(state, player), player));
    state = stageEngine.reduce(state, { type: 'tick' });
  }
  return { end: state, replay: recordReplay(state, turns) };
}

/** A game in which the player presses one of these keys before each tick. */
export function playMoves(stage: Stage, moves: Direction[]): PlayedGame {
  return playStage(stage, ({ tick }) => [moves[tick]!], moves.length);
}
