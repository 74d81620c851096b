import type { GameState } from '@snake/core';
import type { SavedLevel } from '../my-levels/saved-levels';
import type { Conversion } from './use-conversion';

/** The props of every tab. */
export interface TabProps {
  level: SavedLevel;
  /** The game state that previews the draft. */
  state: GameState;
  isPlayable: boolean;
  conversion?: Conversion;
}
