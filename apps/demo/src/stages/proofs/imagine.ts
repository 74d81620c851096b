// What the late bot expects of a game. It knows the rules, but not what a rival will choose.
import {
  countSnakes,
  neighbour,
  rotate,
  selectEvents,
  selectHead,
  selectKind,
  selectPlayer,
  selectThings,
  selectTwistEvents,
  selectWinner,
  type Cell,
  type Direction,
  type GameState,
} from '@snake/core';
import { engine } from '../engine';

export function rivalsIn(state: GameState): number[] {
  const players = [...Array(countSnakes(state.options)).keys()];
  return players.filter((player) => player > 0 && selectPlayer(state, player).alive);
}

/** Whether something that is best not run into lies on a cell. */
export function looksBlocked(state: GameState, cell: Cell | undefined): boolean {
  return selectThings(state, cell).some((thing) => {
    if (thing.type === 'food') return thing.harmful;
    return thing.type !== 'piece' || selectKind(state, thing.piece.kind).solid;
  });
}

function keepRivalGoing(state: GameState, player: number): GameState {
  const { direction: ahead } = selectPlayer(state, player);
  const direction = [ahead, rotate(ahead, 1), rotate(ahead, -1)].find(
    (way) => !looksBlocked(state, neighbour(state.options, selectHead(state, player), way)),
  );
  return direction ? engine.reduce(state, { type: 'turn', direction, player }) : state;
}

/** One tick on, after these keys, with every rival going straight until it has to turn. */
export function imagine(from: GameState, keys: Direction[]): GameState {
  let state = rivalsIn(from).reduce(keepRivalGoing, from);
  for (const direction of keys) state = engine.reduce(state, { type: 'turn', direction });
  return engine.reduce(state, { type: 'tick' });
}

export function isLost(state: GameState): boolean {
  return !selectPlayer(state).alive || (selectWinner(state) ?? 0) !== 0;
}

/** Whether the last tick gave the player a meal or a key. */
export function hasGained(state: GameState): boolean {
  return (
    selectEvents(state).some(
      (event) =>
        event.type === 'eat' && event.player === 0 && selectKind(state, event.food.kind).meal,
    ) || selectTwistEvents(state).some(({ type, player }) => type === 'unlocked' && player === 0)
  );
}
