import { directions, opposite, selectPlayer, type Direction, type GameState } from '@snake/core';
import { stageEngine } from '../engine';

/** The ways that the player may ask for, straight on first. A bare head may also turn back. */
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
