import { rotate, sameCell, type Cell, type Direction } from '@snake/core';
import { isWall, sizeOf, type Draft } from './draft';
import { findPieceKind } from './piece-kinds';
import { paintCells, type CellContent } from './paint-cells';
import { lineCells, withMirrorImages, rectangleCells, type MirrorAxis } from './shapes';
import { drawSnake } from './draw-snake';

export const TOOLS = ['wall', 'line', 'box', 'food', 'snake', 'rival', 'erase'] as const;

export type ToolName = (typeof TOOLS)[number];
export type Tool = ToolName | { kind: string };

/** One drag of a tool, or one tap. */
export interface Stroke {
  tool: Tool;
  /** The cells that the drag passed through. Consecutive cells are adjacent. */
  path: readonly Cell[];
  /** The axes across which the stroke is mirrored. */
  axes: readonly MirrorAxis[];
}

const TOOL_CONTENTS: Record<ToolName, CellContent | undefined> = {
  wall: 'wall',
  line: 'wall',
  box: 'wall',
  food: 'food',
  erase: 'floor',
  snake: undefined,
  rival: undefined,
};

/** What a tool puts on a cell. Returns `undefined` for the Snake and Rival tools. */
export function contentOfTool(tool: Tool): CellContent | undefined {
  return typeof tool === 'object' ? tool : TOOL_CONTENTS[tool];
}

/** True for the tools that need a start and an end cell: Line, Box, Snake and Rival. */
export function needsDrag(tool: Tool): boolean {
  return tool === 'line' || tool === 'box' || !contentOfTool(tool);
}

/** Extends a stroke to a cell, filling in the cells that a fast pointer skipped. */
export function extendStroke(stroke: Stroke, to: Cell): Stroke {
  return { ...stroke, path: [...stroke.path, ...lineCells(stroke.path.at(-1)!, to).slice(1)] };
}

export function cellsOfStroke(draft: Draft, { tool, path, axes }: Stroke): Cell[] {
  const shape = tool === 'line' ? lineCells : tool === 'box' ? rectangleCells : undefined;
  return withMirrorImages(sizeOf(draft), axes, shape ? shape(path[0]!, path.at(-1)!) : [...path]);
}

/**
 * Tapping a cell that already has the tool's content erases it, or rotates it if it has a
 * direction.
 */
function contentAfterTap(draft: Draft, { tool, path: [cell] }: Stroke): CellContent | undefined {
  const isHere = (other: Cell): boolean => sameCell(other, cell);
  if (tool === 'wall' && isWall(draft, cell!)) return 'floor';
  if (tool === 'food' && draft.foods.some(isHere)) return 'floor';
  const piece = draft.pieces.find(isHere);
  if (typeof tool !== 'object' || piece?.kind !== tool.kind) return undefined;
  const heading: Direction = rotate(piece.heading ?? 'right', 1);
  return findPieceKind(tool.kind)!.hasDirection ? { ...tool, heading } : 'floor';
}

export function applyStroke(draft: Draft, stroke: Stroke): Draft {
  const { tool, path } = stroke;
  const usual = contentOfTool(tool);
  if (!usual) return drawSnake(draft, path, tool === 'rival');
  const tapped = path.length === 1 ? contentAfterTap(draft, stroke) : undefined;
  // A rotation applies only to the tapped piece, and isn't mirrored.
  if (typeof tapped === 'object') return paintCells(draft, path, tapped);
  return paintCells(draft, cellsOfStroke(draft, stroke), tapped ?? usual);
}
