import { directions, opposite, selectPlayer, type Direction, type GameState } from '@snake/core';
import { stageEngine } from '../engine';

/**
 * The directions that the player can take, straight ahead first. A snake of length 1 can reverse.
 */
export function allowedDirections(state: GameState): Direction[] {
  const { direction: ahead, length } = selectPlayer(state);
  const turns = directions.filter((way) => way !== ahead);
  return [ahead, ...turns.filter((way) => length === 1 || way !== opposite(ahead))];
}

/** The game after the player asks for a direction and one tick is played. */
export function turnAndTick(state: GameState, direction: Direction): GameState {
  return stageEngine.reduce(stageEngine.reduce(state, { type: 'turn', direction }), {
    type: 'tick',
  });
}
