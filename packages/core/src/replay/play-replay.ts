import { integer } from '../options/checks';
import { reduce } from '../rules/reduce';
import type { GameState } from '../state/game-state';
import { INVALID, openReplay } from './open-replay';
import type { Replay } from './replay';

/**
 * The game at the end of a replay, or after so many of its ticks, with the turns that were waiting
 * then. The whole replay is checked first, so tick 0 is a quick way to validate one.
 *
 * @example
 * const score = selectScore(playReplay(decodeReplay(text)));
 */
export function playReplay(replay: Replay, tick = replay?.ticks): GameState {
  let game = openReplay(replay);
  integer(0, replay.ticks)(tick, 'tick', INVALID);
  if (replay.ticks) game = reduce(game, { type: 'start' });

  const playUntil = (end: number): void => {
    while (game.tick < end && game.status === 'playing') game = reduce(game, { type: 'tick' });
  };
  for (const [sent, direction, player] of replay.turns) {
    if (sent > tick) break;
    playUntil(sent);
    game = reduce(game, { type: 'turn', direction, player });
  }
  playUntil(tick);
  return game;
}
