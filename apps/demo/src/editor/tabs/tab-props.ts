import type { GameState } from '@snake/core';
import type { SavedLevel } from '../my-levels/saved-levels';
import type { Conversion } from './use-conversion';

export type Tab = 'board' | 'rules' | 'text' | 'share' | 'levels';

/** The props of every tab. */
export interface TabProps {
  level: SavedLevel;
  /** The game state that previews the draft. */
  state: GameState;
  isPlayable: boolean;
  /** Switches to another tab. */
  onTab(tab: Tab): void;
  conversion?: Conversion;
}
