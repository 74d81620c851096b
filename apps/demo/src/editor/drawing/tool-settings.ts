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
  /** The cell size in pixels while zoomed in, or `undefined` when the whole board is shown. */
  cellSize?: number;
  /** True if dragging scrolls the zoomed board instead of drawing. */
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
