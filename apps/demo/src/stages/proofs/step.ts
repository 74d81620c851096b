import { directions, opposite, selectPlayer, type Direction, type GameState } from '@snake/core';
import { engine } from '../engine';

/** The ways that the player may ask for, straight on first. A bare head may also turn back. */
export function waysOn(state: GameState): Direction[] {
  const { direction: ahead, length } = selectPlayer(state);
  const turns = directions.filter((way) => way !== ahead);
  return [ahead, ...turns.filter((way) => length === 1 || way !== opposite(ahead))];
}

/** The game after the player asks for a direction and one tick is played. */
export function step(state: GameState, direction: Direction): GameState {
  return engine.reduce(engine.reduce(state, { type: 'turn', direction }), { type: 'tick' });
}
