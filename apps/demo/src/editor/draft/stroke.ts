import { rotate, sameCell, type Cell, type Direction } from '@snake/core';
import { isWall, sizeOf, type Draft } from './draft';
import { findKind } from './kinds';
import { paint, type Paint } from './paint';
import { line, mirrored, rectangle, type Axis } from './shapes';
import { drawSnake } from './snakes';

export const TOOLS = ['wall', 'line', 'box', 'food', 'snake', 'rival', 'erase'] as const;

export type ToolName = (typeof TOOLS)[number];
export type Tool = ToolName | { kind: string };

/** One drag of a tool, or one tap. */
export interface Stroke {
  tool: Tool;
  /** Each cell is beside the last. */
  path: readonly Cell[];
  /** The mirrors that it is drawn in too. */
  axes: readonly Axis[];
}

const PAINTS: Record<ToolName, Paint | undefined> = {
  wall: 'wall',
  line: 'wall',
  box: 'wall',
  food: 'food',
  erase: 'floor',
  snake: undefined,
  rival: undefined,
};

/** The tools that draw a snake have none. */
export function paintOf(tool: Tool): Paint | undefined {
  return typeof tool === 'object' ? tool : PAINTS[tool];
}

/** Whether a tool makes anything of a single cell, or has to be dragged. */
export function isDragged(tool: Tool): boolean {
  return tool === 'line' || tool === 'box' || !paintOf(tool);
}

/** A quick pointer skips cells, so the gap is filled in. */
export function extend(stroke: Stroke, to: Cell): Stroke {
  return { ...stroke, path: [...stroke.path, ...line(stroke.path.at(-1)!, to).slice(1)] };
}

export function cellsOf(draft: Draft, { tool, path, axes }: Stroke): Cell[] {
  const shape = tool === 'line' ? line : tool === 'box' ? rectangle : undefined;
  return mirrored(sizeOf(draft), axes, shape ? shape(path[0]!, path.at(-1)!) : [...path]);
}

/** A tap on what the tool would put there takes it away or, if it points, turns it. */
function paintOfTap(draft: Draft, { tool, path: [cell] }: Stroke): Paint | undefined {
  const isHere = (other: Cell): boolean => sameCell(other, cell);
  if (tool === 'wall' && isWall(draft, cell!)) return 'floor';
  if (tool === 'food' && draft.foods.some(isHere)) return 'floor';
  const piece = draft.pieces.find(isHere);
  if (typeof tool !== 'object' || piece?.kind !== tool.kind) return undefined;
  const heading: Direction = rotate(piece.heading ?? 'right', 1);
  return findKind(tool.kind)!.turns ? { ...tool, heading } : 'floor';
}

export function applyStroke(draft: Draft, stroke: Stroke): Draft {
  const { tool, path } = stroke;
  const usual = paintOf(tool);
  if (!usual) return drawSnake(draft, path, tool === 'rival');
  const tapped = path.length === 1 ? paintOfTap(draft, stroke) : undefined;
  // A turn is for the one piece, whatever lies at its mirror images.
  if (typeof tapped === 'object') return paint(draft, path, tapped);
  return paint(draft, cellsOf(draft, stroke), tapped ?? usual);
}
