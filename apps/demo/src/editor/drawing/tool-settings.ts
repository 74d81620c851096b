import { create } from 'zustand';
import type { MirrorAxis } from '../draft/shapes';
import type { Tool } from '../draft/stroke';

export const MIRROR_MODES = {
  none: [],
  across: ['across'],
  down: ['down'],
  both: ['across', 'down'],
} satisfies Record<string, MirrorAxis[]>;

interface ToolSettings {
  tool: Tool;
  mirror: keyof typeof MIRROR_MODES;
  /** Pixels a cell, while the board is zoomed in. */
  cellSize?: number;
  /** Whether a drag moves the zoomed board, and draws nothing. */
  isPanning: boolean;
}

export const useToolSettings = create<ToolSettings>(() => ({
  tool: 'wall',
  mirror: 'none',
  isPanning: false,
}));

export function pickTool(tool: Tool): void {
  useToolSettings.setState({ tool, isPanning: false });
}
