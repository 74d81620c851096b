import { throwError } from '@snake/core/checks';
import { createContext, useContext } from 'react';
import type { BoardLabels } from '../labels/labels';
import { INVALID_PROP } from '../props/check-props';
import type { GameStore } from '../store/game-store';
import type { UiState } from '../store/ui-state';
import type { Stat } from '../themes/preset-defaults';
import type { Appearance } from './use-appearance';
import type { MuteControl } from './use-sound';

/** What a `<SnakeBoard>` shares with the parts inside it. */
export interface BoardContextValue extends UiState {
  store: GameStore;
  appearance: Appearance;
  labels: BoardLabels;
  /** The text that tells the player how to start. */
  prompt: string;
  stats: readonly Stat[] | undefined;
  locked: boolean;
  /** Whether the field has to leave room in the window for a score bar. */
  hasScoreBar: boolean;
  /** Registers a score bar that isn't a direct child of the board. Returns a cleanup function. */
  registerScoreBar?: () => () => void;
  /** Left out when the board has no sound. */
  mute?: MuteControl;
}

export const BoardContext = /* @__PURE__ */ createContext<BoardContextValue | undefined>(undefined);

export function useBoard(part: string): BoardContextValue {
  return (
    useContext(BoardContext) ??
    throwError(INVALID_PROP, 'outside-board', `<${part}> must be inside a <SnakeBoard>`, { part })
  );
}
