import { createContext, useContext } from 'react';
import type { BoardLabels } from '../labels/labels';
import { refuse } from '../props/checks';
import type { GameStore } from '../store/game-store';
import type { Overview } from '../store/overview';
import type { BoardStat } from '../themes/preset-looks';
import type { Look } from './look';
import type { Mute } from './use-sound';

/** What a board's parts share. */
export interface Board extends Overview {
  store: GameStore;
  look: Look;
  labels: BoardLabels;
  /** What the board asks for while it is ready. */
  prompt: string;
  stats: readonly BoardStat[] | undefined;
  locked: boolean;
  /** Whether the field has to leave room in the window for a bar. */
  hasBar: boolean;
  /** Tells the board of a bar that it couldn't see among its children. Returns its undo. */
  addBar?: () => () => void;
  /** Left out when the board has no sound. */
  mute?: Mute;
}

export const BoardContext = /* @__PURE__ */ createContext<Board | undefined>(undefined);

export function useBoard(part: string): Board {
  return (
    useContext(BoardContext) ??
    refuse('outside-board', `<${part}> must be inside a <SnakeBoard>`, { part })
  );
}
