// How the simulated player predicts the game. It knows the rules, and guesses the rivals' moves.
import {
  countSnakes,
  distance,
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
import { stageEngine } from '../engine';
import { findTargets } from './targets';

export function getLivingRivals(state: GameState): number[] {
  const players = [...Array(countSnakes(state.options)).keys()];
  return players.filter((player) => player > 0 && selectPlayer(state, player).alive);
}

/** Whether a cell holds something solid or harmful. */
export function isBlocked(state: GameState, cell: Cell | undefined): boolean {
  return selectThings(state, cell).some((thing) => {
    if (thing.type === 'food') return thing.harmful;
    return thing.type !== 'piece' || selectKind(state, thing.piece).solid;
  });
}

function steerRival(state: GameState, player: number): GameState {
  const { direction: ahead } = selectPlayer(state, player);
  const goals = findTargets(state);
  const ways = [ahead, rotate(ahead, 1), rotate(ahead, -1)].flatMap((direction) => {
    const to = neighbour(state.options, selectHead(state, player), direction);
    if (!to || isBlocked(state, to)) return [];
    const gaps = goals.map(({ x, y }) => Math.abs(x - to.x) + Math.abs(y - to.y));
    return [{ direction, gap: Math.min(...gaps) }];
  });
  const [best] = ways.sort((a, b) => a.gap - b.gap);
  return best
    ? stageEngine.reduce(state, { type: 'turn', direction: best.direction, player })
    : state;
}

/**
 * Predicts the next tick after these keys, assuming that each rival heads straight for its nearest
 * target.
 */
export function predictTick(from: GameState, keys: Direction[]): GameState {
  let state = getLivingRivals(from).reduce(steerRival, from);
  for (const direction of keys) state = stageEngine.reduce(state, { type: 'turn', direction });
  return stageEngine.reduce(state, { type: 'tick' });
}

export function isNearRival(state: GameState): boolean {
  const head = selectHead(state);
  return getLivingRivals(state).some(
    (rival) => distance(state.options, head, selectHead(state, rival)) <= 2,
  );
}

export function isLost(state: GameState): boolean {
  return !selectPlayer(state).alive || (selectWinner(state) ?? 0) !== 0;
}

/** Whether the player ate a food or collected a key on the last tick. */
export function hasCollected(state: GameState): boolean {
  return (
    selectEvents(state).some(
      (event) =>
        event.type === 'eat' && event.player === 0 && selectKind(state, event.food.kind).meal,
    ) || selectTwistEvents(state).some(({ type, player }) => type === 'unlocked' && player === 0)
  );
}
