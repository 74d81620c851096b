import {
  directions,
  neighbour,
  selectHead,
  selectLives,
  selectThings,
  selectPlayers,
  type GameState,
} from '@snake/core';
import { getDisplayedSeconds } from './displayed-time';

/** Why a game ended without a deciding death or a reached goal. Each is also the key of a label. */
export type EndReason = 'timeUp' | 'stuck';

function isBoxedIn(state: GameState, player: number): boolean {
  const head = selectHead(state, player);
  return directions.every((direction) =>
    selectThings(state, neighbour(state.options, head, direction)).some(
      ({ type }) => type !== 'food',
    ),
  );
}

export function findEndReason(state: GameState): EndReason | null {
  if (state.status !== 'over') return null;
  const players = selectPlayers(state);
  const survivors = players.filter((player) => selectLives(state, player) > 0);
  const wasDecidedByDeath = survivors.length < Math.min(2, players.length);
  if (wasDecidedByDeath) return null;
  if (state.options.timeLimitMs && getDisplayedSeconds(state) === 0) return 'timeUp';
  return survivors.every((player) => isBoxedIn(state, player)) ? 'stuck' : null;
}
