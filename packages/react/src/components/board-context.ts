import { createContext, useContext } from 'react';
import type { BoardLabels } from '../labels/labels';
import { refuse } from '../props/checks';
import type { Controls } from '../store/controls';
import type { Overview } from '../store/snapshot';
import type { Stat } from '../themes/preset-looks';
import type { Look } from './look';

/** What a board's parts share. */
export interface Board extends Overview {
  game: Controls;
  look: Look;
  labels: BoardLabels;
  stats: readonly Stat[] | undefined;
  /** Left out when the board has no sound. */
  mute?: { isMuted: boolean; toggle: () => void };
}

export const BoardContext = /* @__PURE__ */ createContext<Board | undefined>(undefined);

export function useBoard(part: string): Board {
  return useContext(BoardContext) ?? refuse(`<${part}> must be inside a <SnakeBoard>`);
}
