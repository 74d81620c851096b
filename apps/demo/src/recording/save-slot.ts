import { lockGame, isGameLocked } from '../storage/game-locks';
import {
  markAsLatest,
  removeSavedGame,
  removeOldestIfOverLimit,
  savedGames,
  type SavedGame,
} from '../storage/saved-games';
import { createId } from '../storage/persisted-store';
import type { InitialGame } from './initial-game';

/** One screen's entry among the saved games. No other tab writes to it. */
export interface SaveSlot {
  write(game: SavedGame): void;
  /** Removes the entry of a game that has ended. */
  clear(): void;
  /** Removes the entry of a game that was abandoned, unless another tab is playing it. */
  discard(): void;
  /** Locks the slot for this tab. Returns a function that unlocks it. */
  lock(): () => void;
  /** Makes this screen's game the one that a reload opens. */
  leave(): void;
}

/**
 * @param resumed The saved game that the screen opened with. It moves to this slot on the first
 * save.
 */
export function createSaveSlot(resumed: InitialGame['saved']): SaveSlot {
  const id = createId();
  let written: SavedGame | undefined;

  function removeResumed(): void {
    if (resumed) removeSavedGame(resumed.id, resumed.replay);
    resumed = undefined;
  }

  function removeOwn(): void {
    if (written) removeSavedGame(id, written.replay);
    written = undefined;
  }

  return {
    write(game) {
      // Only a new game makes room for itself. A loaded backup may have gone over the limit.
      const isNew = !resumed && !written;
      removeResumed();
      savedGames.set(id, game);
      if (isNew) removeOldestIfOverLimit();
      written = game;
    },
    clear() {
      removeResumed();
      removeOwn();
    },
    discard() {
      removeOwn();
      // This tab never moved in the resumed game, and another tab may still be playing it.
      const seen = resumed;
      resumed = undefined;
      if (!seen) return;
      void isGameLocked(seen.id).then(
        (isInUse) => isInUse || removeSavedGame(seen.id, seen.replay),
      );
    },
    lock: () => lockGame(id),
    leave: () => markAsLatest(resumed?.id ?? id),
  };
}
