import type { FullTheme } from '../themes/theme';
import { paintBody } from './body';
import { fillGround, paintWall } from './ground';
import { at, CELL, type Pen } from './pen';
import {
  cellAt,
  GHOST_ALPHA,
  GHOST_SHIFT,
  MOVES,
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

/** Where a column or a row begins. Whole device pixels keep the edges sharp. */
function edge(index: number, count: number, frame: number, pixels: number): number {
  return Math.round(((index + frame) * pixels) / (count + 2 * frame));
}

/**
 * Paints one cell from the ground up, and no pixel outside it. A full repaint is this for every
 * cell, so repainting only some can never give a different picture.
 */
function paintPlace(pen: Pen, scene: Scene, place: Place): void {
  const { context } = pen;
  const { options } = scene.state;
  const { cols, rows } = options;
  const tile = scene.tiles[place]!;
  const frame = frameWidth(pen.theme);
  const { x, y } = cellAt(scene, place);
  const left = edge(x, cols, frame, pen.width);
  const top = edge(y, rows, frame, pen.height);
  const width = edge(x + 1, cols, frame, pen.width) - left;
  const height = edge(y + 1, rows, frame, pen.height) - top;

  const hasWall = fillGround(pen, options, { x, y, left, top, width, height }, !!(tile & WALL));
  if (!hasWall && !(tile & ~WALL)) return;

  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.transform(width / CELL, 0, 0, height / CELL, left + width / 2, top + height / 2);

  if (hasWall) paintWall(pen);
  if ((tile >> GHOST_SHIFT) & 1) {
    context.globalAlpha = GHOST_ALPHA;
    paintBody(pen, unpackSegment(tile >> GHOST_SHIFT));
    context.globalAlpha = 1;
  }
  if ((tile >> SNAKE_SHIFT) & 1) paintBody(pen, unpackSegment(tile >> SNAKE_SHIFT));
  scene.marks.get(place)?.forEach((paint, i, all) => {
    // A mark may move the origin. Undoing that is dear, so it is done only if another follows.
    if (i < all.length - 1) at(pen, 0, 0, 1, () => paint(pen));
    else paint(pen);
  });
  context.restore();
}

/** Paints the cells that may look different from how they look in `shown`, or without it, all. */
export function paintScene(pen: Pen, scene: Scene, shown?: Scene): void {
  const { tiles } = scene;
  if (!shown) {
    tiles.forEach((_, place) => paintPlace(pen, scene, place));
  } else if (shown === scene) {
    scene.marks.forEach((_, place) => tiles[place]! & MOVES && paintPlace(pen, scene, place));
  } else {
    shown.places.forEach((place) => tiles[place] || paintPlace(pen, scene, place));
    scene.places.forEach((place) => {
      const tile = tiles[place]!;
      if (tile & MOVES || tile !== shown.tiles[place]) paintPlace(pen, scene, place);
    });
  }
}
