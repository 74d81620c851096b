import type { GameState } from '@snake/core';
import type { SavedLevel } from '../my-levels/saved-levels';
import type { Conversion } from './use-conversion';

/** What each tab is given. */
export interface TabProps {
  level: SavedLevel;
  /** The draft as it is shown. */
  state: GameState;
  isPlayable: boolean;
  conversion?: Conversion;
}
