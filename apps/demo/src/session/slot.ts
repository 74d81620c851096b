import { claimGame, isClaimed } from '../storage/game-claims';
import { bringForward, removeGame, saveGame, type SavedGame } from '../storage/saved-games';
import { createId } from '../storage/shelf';
import type { Opening } from './opening';

/** A screen's own place among the saved games. No other tab writes to it. */
export interface Slot {
  write(game: SavedGame): void;
  /** For a game that was played to its end. */
  clear(): void;
  /** For a game that was given up. */
  discard(): void;
  /** Holds the slot for this tab. Returns its undo. */
  hold(): () => void;
  /** Makes this screen's game the one that a reload opens. */
  leave(): void;
}

/** @param borrowed The saved game that the screen opened with. It moves here at its first move. */
export function createSlot(borrowed: Opening['saved']): Slot {
  const id = createId();
  let written: SavedGame | undefined;

  function removeBorrowed(): void {
    if (borrowed) removeGame(borrowed.id, borrowed.replay);
    borrowed = undefined;
  }

  function removeOwn(): void {
    if (written) removeGame(id, written.replay);
    written = undefined;
  }

  return {
    write(game) {
      removeBorrowed();
      saveGame(id, game);
      written = game;
    },
    clear() {
      removeBorrowed();
      removeOwn();
    },
    discard() {
      removeOwn();
      // This tab has only looked at a borrowed game. Another may still be playing it.
      const seen = borrowed;
      borrowed = undefined;
      if (!seen) return;
      void isClaimed(seen.id).then((isInUse) => isInUse || removeGame(seen.id, seen.replay));
    },
    hold: () => claimGame(id),
    leave: () => bringForward(borrowed?.id ?? id),
  };
}
