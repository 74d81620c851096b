import { selectPlayer, type Direction, type GameState } from '@snake/core';
import { recordReplay, type Replay, type ReplayTurn } from '@snake/core/replay';
import { engine } from '../engine';
import { botsOf } from '../rivals';
import type { Stage } from '../stage';

/** Gives the keys to press before each tick. */
export type Player = (state: GameState) => Direction[];

export interface Game {
  end: GameState;
  replay: Replay<string>;
}

/** One game of a stage against its own rivals, until it ends, the player is out or the ticks are up. */
export function play(stage: Stage, keysFor: Player, mostTicks: number): Game {
  const rivals = botsOf(stage);
  const turns: ReplayTurn[] = [];
  let state: GameState = engine.reduce(engine.createGame(stage.options), { type: 'start' });

  function turn(direction: Direction, player: number): void {
    const next = engine.reduce(state, { type: 'turn', direction, player });
    if (next !== state) turns.push([state.tick, direction, player]);
    state = next;
  }

  while (state.status === 'playing' && selectPlayer(state).alive && state.tick < mostTicks) {
    for (const direction of keysFor(state)) turn(direction, 0);
    rivals.forEach((rival, player) => rival && turn(rival(state, player), player));
    state = engine.reduce(state, { type: 'tick' });
  }
  return { end: state, replay: recordReplay(state, turns) };
}

/** A game in which the player presses one of these keys before each tick. */
export function playMoves(stage: Stage, moves: Direction[]): Game {
  return play(stage, ({ tick }) => [moves[tick]!], moves.length);
}
