import { createContext } from 'react';

/** What the things that are laid over a canvas know of it. */
export interface GridGeometry {
  cols: number;
  rows: number;
  /** The side of a cell, as a CSS length. */
  cell: string;
  isInLayer?: boolean;
}

export const GridContext = /* @__PURE__ */ createContext<GridGeometry | undefined>(undefined);
