import { createHash } from 'node:crypto';
import type { Direction, GameOptions, GameState } from '@snake/core';
import { stageEngine } from '../engine';
import { turnAndTick, allowedDirections } from './moves';

interface SearchNode {
  state: GameState;
  moves: Direction[];
}

/**
 * Two positions are the same only if their whole states are equal, including the tick. That is
 * slower than comparing snakes and food, but it works with any twist's data.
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
export function solvePuzzle(
  options: GameOptions<string>,
  maxMoves: number,
): Direction[] | undefined {
  let nodes: SearchNode[] = [{ state: stageEngine.createGame(options), moves: [] }];
  for (let depth = 0; depth < maxMoves; depth++) {
    const longer = new Map<string, SearchNode>();
    for (const node of nodes) {
      for (const way of allowedDirections(node.state)) {
        const state = turnAndTick(node.state, way);
        const moves = [...node.moves, way];
        if (state.status === 'won') return moves;
        if (state.status === 'playing') longer.set(fingerprint(state), { state, moves });
      }
    }
    nodes = [...longer.values()];
  }
  return undefined;
}
