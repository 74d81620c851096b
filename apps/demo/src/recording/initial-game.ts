import type { Replay } from '@snake/core/replay';
import { formatGameRoute, type GameRoute } from '../links/link';
import type { GameToOpen } from '../navigation/navigation';
import { computeReplayStats } from '../rules/game-stats';
import { records } from '../storage/records';
import { findSavedGame, type SavedGame } from '../storage/saved-games';
import { decodeReplay } from '../twists/decoding-engine';
import type { FinishedGame } from './finished-game';

/** The game that a screen opens with. A new one has no replay. */
export interface InitialGame {
  replay?: Replay<string>;
  moves: number;
  isTakenOver?: boolean;
  /** The saved game, if an unfinished one is resumed. */
  saved?: SavedGame & { id: string };
  /** The result, if Back returned to a finished game. */
  finished?: FinishedGame;
}

/** The result that was showing when each route was left, so that Back can show it again. */
const finishedGames = new Map<string, FinishedGame | undefined>();

export function rememberFinishedGame(route: GameRoute, finished: FinishedGame | undefined): void {
  finishedGames.set(formatGameRoute(route), finished);
}

/** Whether a replay is of the player's own game: a record, or a game finished on this page. */
export function isOwnReplay(text: string): boolean {
  const games = [...finishedGames.values(), ...Object.values(records.get())];
  return games.some((game) => game?.replay === text);
}

export function findInitialGame(route: GameRoute, gameToOpen: GameToOpen): InitialGame {
  const finished = gameToOpen === 'as-left' ? finishedGames.get(formatGameRoute(route)) : undefined;
  if (finished?.replay)
    return { replay: decodeReplay(finished.replay), moves: finished.moves, finished };

  const found =
    gameToOpen !== 'new' &&
    findSavedGame(route, typeof gameToOpen === 'object' ? gameToOpen.id : '');
  if (!found) return { moves: 0 };
  const [id, game] = found;
  const replay = decodeReplay(game.replay);
  const { moves } = game.figures ?? computeReplayStats(replay);
  return { replay, moves, isTakenOver: game.isTakenOver, saved: { ...game, id } };
}
