import {
  selectFood,
  selectLives,
  selectPieces,
  selectPlayers,
  selectSnake,
  selectTimeMs,
  selectTurns,
  selectTwistData,
  selectWalls,
  type GameState,
} from '@snake/core';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Reads only through selectors, so that releases with different private fields get the same hash. */
export function hashState(state: GameState): number {
  const text = JSON.stringify([
    state.tick,
    selectTimeMs(state),
    selectPlayers(state).map((player) => [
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
