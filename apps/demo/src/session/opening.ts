import type { Replay } from '@snake/core/replay';
import { formatPlace, type Place } from '../links/link';
import type { Wanted } from '../navigation/navigation';
import { tallyReplay } from '../rules/tally';
import { findGame, type SavedGame } from '../storage/saved-games';
import { decodeReplay } from '../twists/reader';
import type { Ending } from './ending';

/** The game that a screen opens with. A new one has no replay. */
export interface Opening {
  replay?: Replay<string>;
  moves: number;
  isTakenOver?: boolean;
  /** Where an unfinished game came from. */
  saved?: SavedGame & { id: string };
  /** How a finished one ended. */
  ending?: Ending;
}

/** The result that each place was left at, for Back to return to while the page lasts. */
const endings = new Map<string, Ending | undefined>();

export function noteEnding(place: Place, ending: Ending | undefined): void {
  endings.set(formatPlace(place), ending);
}

export function findOpening(place: Place, wanted: Wanted): Opening {
  const ending = wanted === 'as-left' ? endings.get(formatPlace(place)) : undefined;
  if (ending?.replay) return { replay: decodeReplay(ending.replay), moves: ending.moves, ending };

  const found = wanted !== 'new' && findGame(place, typeof wanted === 'object' ? wanted.id : '');
  if (!found) return { moves: 0 };
  const [id, game] = found;
  const replay = decodeReplay(game.replay);
  const { moves } = game.figures ?? tallyReplay(replay);
  return { replay, moves, isTakenOver: game.isTakenOver, saved: { ...game, id } };
}
