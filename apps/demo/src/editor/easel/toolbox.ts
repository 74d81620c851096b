import { create } from 'zustand';
import type { Axis } from '../draft/shapes';
import type { Tool } from '../draft/stroke';

export const MIRRORS = {
  none: [],
  across: ['across'],
  down: ['down'],
  both: ['across', 'down'],
} satisfies Record<string, Axis[]>;

interface Toolbox {
  tool: Tool;
  mirror: keyof typeof MIRRORS;
  /** Pixels a cell, while the board is zoomed in. */
  cellSize?: number;
  /** Whether a drag moves the zoomed board, and draws nothing. */
  isPanning: boolean;
}

export const useToolbox = create<Toolbox>(() => ({
  tool: 'wall',
  mirror: 'none',
  isPanning: false,
}));

export function pickTool(tool: Tool): void {
  useToolbox.setState({ tool, isPanning: false });
}
