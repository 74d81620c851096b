import type { BoardSize } from '../board/cell';
import type { GameOptions } from './options';

/** Gives a preset's options for a board size. Without a size, it uses the preset's own. */
export type Preset = (cols?: number, rows?: number) => GameOptions & BoardSize;

/** The default preset. It has a file of its own, so that mini can leave the others out. */
export const classic: Preset = (cols = 17, rows = 15) => ({ cols, rows });
