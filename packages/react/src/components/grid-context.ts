import { createContext } from 'react';

/** The size of the grid, for the elements that are positioned over the canvas. */
export interface GridGeometry {
  cols: number;
  rows: number;
  /** The canvas's width in cells, including the theme's frame. */
  canvasCols: number;
  /** The side of a cell, as a CSS length. */
  cell: string;
  isInLayer?: boolean;
}

export const GridContext = /* @__PURE__ */ createContext<GridGeometry | undefined>(undefined);
