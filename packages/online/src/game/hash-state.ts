import {
  selectFood,
  selectLives,
  selectPieces,
  selectSnake,
  selectTimeMs,
  selectTurns,
  selectTwistData,
  selectWalls,
  type GameState,
} from '@snake/core';
import { playersOf } from './play-tick';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** It reads through selectors alone, so releases whose private fields differ still agree on it. */
export function hashState(state: GameState): number {
  const text = JSON.stringify([
    state.tick,
    selectTimeMs(state),
    playersOf(state).map((player) => [
      selectSnake(state, player),
      selectLives(state, player),
      selectTurns(state, player),
    ]),
    selectFood(state),
    selectPieces(state),
    selectWalls(state).length,
    state.options.twists.map((twist) => selectTwistData(state, twist)),
  ]);
  let hash = FNV_OFFSET;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return hash;
}
