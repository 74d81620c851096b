import type { Cell, ResolvedOptions } from '@snake/core';
import { equal } from '../props/equal';
import type { Point } from './cells';
import type { FullPen } from './pen';

/** Something to paint in a cell. Its painter reads only the pen and the data, so equal sprites look alike. */
export interface Sprite<Data = unknown> {
  paint(pen: FullPen, data: Data): void;
  data: Data;
  /** Where its origin is, in cells from the cell's centre. */
  x?: number;
  y?: number;
  scale?: number;
  /** Radians clockwise. */
  angle?: number;
  opacity?: number;
  /** Sprites with one key, of one cell's size, are painted once and then copied. */
  key?: string;
}

/** The sprites in each cell that has any, from the bottom up, by `indexOf`. */
export type Layer = Map<number, Sprite[]>;

/** Cells are counted row by row, with those of the frame. */
export function indexOf({ cols }: ResolvedOptions, { x, y }: Cell): number {
  return (y + 1) * (cols + 2) + x + 1;
}

export function cellAt({ cols }: ResolvedOptions, index: number): Cell {
  return { x: (index % (cols + 2)) - 1, y: Math.floor(index / (cols + 2)) - 1 };
}

/** The cell on the board that this one stands for, if the board wraps. */
export function wrapped({ cols, rows, wrap }: ResolvedOptions, cell: Cell): Cell {
  return wrap ? { x: (cell.x + cols) % cols, y: (cell.y + rows) % rows } : cell;
}

/** Adds sprites that stay within one cell. Many cells may share one list. */
export function putAll(
  layer: Layer,
  options: ResolvedOptions,
  cell: Cell,
  sprites: Sprite[],
): void {
  const { x, y } = cell;
  if (!(x >= -1 && y >= -1 && x <= options.cols && y <= options.rows)) return;
  const index = indexOf(options, cell);
  layer.set(index, layer.get(index)?.concat(sprites) ?? sprites);
}

export function put<Data>(
  layer: Layer,
  options: ResolvedOptions,
  cell: Cell,
  sprite: Sprite<Data>,
): void {
  putAll(layer, options, cell, [sprite]);
}

/**
 * Adds a sprite at any point, to each cell that it overlaps.
 *
 * @param reach How far it reaches from its origin, in cells.
 */
export function spread<Data>(
  layer: Layer,
  options: ResolvedOptions,
  point: Point,
  sprite: Sprite<Data>,
  reach = 0.5,
): void {
  const { paint, data, scale, angle, opacity, key } = sprite;
  for (let y = Math.floor(point.y - reach + 0.5); y < point.y + reach + 0.5; y++) {
    for (let x = Math.floor(point.x - reach + 0.5); x < point.x + reach + 0.5; x++) {
      const part = { paint, data, scale, angle, opacity, key, x: point.x - x, y: point.y - y };
      put(layer, options, wrapped(options, { x, y }), part);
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

function lookAlike(these: Sprite[], those: Sprite[] | undefined): boolean {
  return (
    these.length === those?.length && these.every((sprite, i) => isSameSprite(sprite, those[i]!))
  );
}

/** Adds the cells in which two layers differ to `changed`. */
export function findChanges(before: Layer, after: Layer, changed: Set<number>): void {
  if (before === after || before.size + after.size === 0) return;
  before.forEach((_, index) => {
    if (!after.has(index)) changed.add(index);
  });
  // Along a run of cells that share a list, one comparison does for all.
  let alike: [Sprite[], Sprite[] | undefined] | undefined;
  after.forEach((sprites, index) => {
    const old = before.get(index);
    if (alike?.[0] === sprites && alike[1] === old) return;
    if (lookAlike(sprites, old)) alike = [sprites, old];
    else changed.add(index);
  });
}
