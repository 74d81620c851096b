import { createHash } from 'node:crypto';
import type { Direction, GameOptions, GameState } from '@snake/core';
import { engine } from '../engine';
import { step, waysOn } from './step';

interface Line {
  state: GameState;
  moves: Direction[];
}

/**
 * Two positions count as one only if their whole states are equal, the tick included. That is
 * slower than comparing snakes and food, but it assumes nothing about what a twist remembers.
 */
function fingerprint(state: GameState): string {
  return createHash('sha1')
    .update(JSON.stringify({ ...state, options: null }))
    .digest('base64');
}

/**
 * A shortest way to win, or `undefined` if there is none within so many moves. It is a
 * breadth-first search of every position, with the game's own rules.
 */
export function solve(options: GameOptions<string>, mostMoves: number): Direction[] | undefined {
  let lines: Line[] = [{ state: engine.createGame(options), moves: [] }];
  for (let depth = 0; depth < mostMoves; depth++) {
    const longer = new Map<string, Line>();
    for (const line of lines) {
      for (const way of waysOn(line.state)) {
        const state = step(line.state, way);
        const moves = [...line.moves, way];
        if (state.status === 'won') return moves;
        if (state.status === 'playing') longer.set(fingerprint(state), { state, moves });
      }
    }
    lines = [...longer.values()];
  }
  return undefined;
}
