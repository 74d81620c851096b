import type { GameState } from '@snake/core';
import type { Level } from '../library/levels';
import type { Translation } from './use-translation';

/** What each tab is given. */
export interface TabProps {
  level: Level;
  /** The draft as it is shown. */
  state: GameState;
  isPlayable: boolean;
  translation?: Translation;
}
