import type { Cell, ResolvedOptions } from '@snake/core';
import { equal } from '../props/equal';
import type { Point } from './geometry';
import type { CanvasPen } from './canvas-pen';

/**
 * Something to paint in a cell. `paint` may read only its arguments, so that equal sprites give
 * equal pixels.
 */
export interface Sprite<Data = unknown> {
  paint(pen: CanvasPen, data: Data): void;
  data: Data;
  /** The offset from the cell's centre, in cells. */
  x?: number;
  y?: number;
  scale?: number;
  /** Radians clockwise. */
  angle?: number;
  opacity?: number;
  /**
   * Sprites with the same key are painted once and cached as a bitmap. They must fit in one cell.
   */
  key?: string;
}

/** The sprites in each cell, bottom first. The key is the `cellIndex`. */
export type SpriteLayer = Map<number, Sprite[]>;

/** Numbers the cells row by row, including the ring of border cells. */
export function cellIndex({ cols }: ResolvedOptions, { x, y }: Cell): number {
  return (y + 1) * (cols + 2) + x + 1;
}

export function cellFromIndex({ cols }: ResolvedOptions, index: number): Cell {
  return { x: (index % (cols + 2)) - 1, y: Math.floor(index / (cols + 2)) - 1 };
}

/** On a board that wraps, maps a cell past an edge to the opposite side. */
export function wrapCell({ cols, rows, wrap }: ResolvedOptions, cell: Cell): Cell {
  return wrap ? { x: (cell.x + cols) % cols, y: (cell.y + rows) % rows } : cell;
}

/** Adds sprites that fit in one cell. Several cells may share the same array. */
export function addSprites(
  layer: SpriteLayer,
  options: ResolvedOptions,
  cell: Cell,
  sprites: Sprite[],
): void {
  const { x, y } = cell;
  if (!(x >= -1 && y >= -1 && x <= options.cols && y <= options.rows)) return;
  const index = cellIndex(options, cell);
  layer.set(index, layer.get(index)?.concat(sprites) ?? sprites);
}

export function addSprite<Data>(
  layer: SpriteLayer,
  options: ResolvedOptions,
  cell: Cell,
  sprite: Sprite<Data>,
): void {
  addSprites(layer, options, cell, [sprite]);
}

/**
 * Adds a sprite at a fractional position, to every cell that it overlaps.
 *
 * @param reach How far the sprite extends from its origin, in cells.
 */
export function addSpriteAtPoint<Data>(
  layer: SpriteLayer,
  options: ResolvedOptions,
  point: Point,
  sprite: Sprite<Data>,
  reach = 0.5,
): void {
  const { paint, data, scale, angle, opacity, key } = sprite;
  for (let y = Math.floor(point.y - reach + 0.5); y < point.y + reach + 0.5; y++) {
    for (let x = Math.floor(point.x - reach + 0.5); x < point.x + reach + 0.5; x++) {
      const part = { paint, data, scale, angle, opacity, key, x: point.x - x, y: point.y - y };
      addSprite(layer, options, wrapCell(options, { x, y }), part);
    }
  }
}

function isSameSprite(a: Sprite, b: Sprite): boolean {
  return (
    a.paint === b.paint &&
    a.x === b.x &&
    a.y === b.y &&
    a.scale === b.scale &&
    a.angle === b.angle &&
    a.opacity === b.opacity &&
    a.key === b.key &&
    (a.key !== undefined || equal(a.data, b.data))
  );
}

function areSameSprites(these: Sprite[], those: Sprite[] | undefined): boolean {
  return (
    these.length === those?.length && these.every((sprite, i) => isSameSprite(sprite, those[i]!))
  );
}

/** Adds the cells in which two layers differ to `changed`. */
export function collectChangedCells(
  before: SpriteLayer,
  after: SpriteLayer,
  changed: Set<number>,
): void {
  if (before === after || before.size + after.size === 0) return;
  // Consecutive cells often share one array, which then needs comparing only once.
  let lastEqualPair: [Sprite[], Sprite[] | undefined] | undefined;
  let removedCount = before.size;
  after.forEach((sprites, index) => {
    const old = before.get(index);
    if (old) removedCount--;
    if (lastEqualPair?.[0] === sprites && lastEqualPair[1] === old) return;
    if (areSameSprites(sprites, old)) lastEqualPair = [sprites, old];
    else changed.add(index);
  });
  // A body is added tail first, so this finds the cell that the tail left at once.
  for (const index of before.keys()) {
    if (!removedCount) break;
    if (after.has(index)) continue;
    changed.add(index);
    removedCount--;
  }
}
