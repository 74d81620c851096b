import { equal } from '../props/equal';
import type { FullTheme } from '../themes/theme';
import { paintBody } from './body';
import { paintFood } from './food';
import { fillGround, paintWall, type Box } from './ground';
import { CELL, type Pen } from './pen';
import {
  cellAt,
  FOOD,
  GHOST_ALPHA,
  GHOST_SHIFT,
  SNAKE_SHIFT,
  unpackSegment,
  WALL,
  type Place,
  type Scene,
} from './scene';

/** How much of the frame is in view, in cells. A frame of glyphs needs whole ones. */
export function frameWidth(theme: FullTheme): number {
  return theme.glyphs.wall ? 1 : 0.5;
}

/** The places that may look different in `scene` from how they look in `shown`. */
export function changedPlaces(shown: Scene, scene: Scene): Iterable<Place> {
  if (shown === scene) return scene.marks.keys();
  const places = new Set([...shown.marks.keys(), ...scene.marks.keys()]);
  const { tiles } = scene;
  for (let place = 0; place < tiles.length; place++) {
    if (tiles[place] !== shown.tiles[place]) places.add(place);
  }
  scene.foods.forEach((food, place) => equal(food, shown.foods.get(place)) || places.add(place));
  return places;
}

/** Where a column or a row begins, and its size. Whole device pixels keep the edges sharp. */
function span(index: number, count: number, frame: number, pixels: number): [number, number] {
  const size = pixels / (count + 2 * frame);
  const start = Math.round((index + frame) * size);
  return [start, Math.round((index + frame + 1) * size) - start];
}

/**
 * Paints one cell from the ground up, and no pixel outside it. A full repaint is this for every
 * cell, so repainting only some can never give a different picture.
 */
export function paintPlace(pen: Pen, scene: Scene, place: Place): void {
  const { context } = pen;
  const { options } = scene.state;
  const cell = cellAt(options, place);
  const tile = scene.tiles[place]!;

  const frame = frameWidth(pen.theme);
  const [left, width] = span(cell.x, options.cols, frame, context.canvas.width);
  const [top, height] = span(cell.y, options.rows, frame, context.canvas.height);
  const box: Box = [left, top, width, height];
  const hasWall = fillGround(pen, options, cell, !!(tile & WALL), box);
  const marks = scene.marks.get(place);
  if (!hasWall && !marks && tile <= WALL) return;

  context.save();
  context.beginPath();
  context.rect(...box);
  context.clip();
  context.setTransform(width / CELL, 0, 0, height / CELL, left + width / 2, top + height / 2);

  if (hasWall) paintWall(pen);
  if (tile & FOOD) paintFood(pen, scene.foods.get(place)!);
  for (const shift of [GHOST_SHIFT, SNAKE_SHIFT]) {
    const segment = unpackSegment(tile >> shift);
    if (!segment) continue;
    context.globalAlpha = shift === GHOST_SHIFT ? GHOST_ALPHA : 1;
    paintBody(pen, segment);
  }
  for (const paint of marks ?? []) {
    context.globalAlpha = 1;
    paint(pen);
  }
  context.restore();
}
