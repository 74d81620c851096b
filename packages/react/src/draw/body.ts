import { MARKINGS, playerColor } from '../themes/theme';
import { NO_WAY, QUARTER_TURN, WAY_X, WAY_Y, type Way } from './cells';
import { at, CELL, clamp, dot, glyph, move, SHADOW, type Pen } from './pen';

export const BODY_RADIUS = 35;

/** One cell of a snake. */
export interface Segment {
  player: number;
  toHead: Way;
  toTail: Way;
}

/** The part of a snake that there is, in cells from one segment's centre towards the tail. */
export interface Extent {
  from: number;
  to: number;
  radiusAt(along: number): number;
}

const ENDLESS: Extent = { from: -2, to: 2, radiusAt: () => BODY_RADIUS };

/** Moves the origin along the spine. That is measured from this cell alone, so edges can wrap. */
export function moveAlong(pen: Pen, { toHead, toTail }: Segment, along: number): void {
  move(pen, along < 0 ? toHead : toTail, Math.abs(along));
}

/** Adds a straight stretch of even width to the path, between two distances that way. */
function band({ context }: Pen, way: Way, from: number, to: number, cap: number): void {
  const x = WAY_X[way]! * CELL;
  const y = WAY_Y[way]! * CELL;
  const width = Math.abs(x * (to - from)) + 2 * (x ? cap : BODY_RADIUS);
  const height = Math.abs(y * (to - from)) + 2 * (y ? cap : BODY_RADIUS);
  context.rect((x * (from + to) - width) / 2, (y * (from + to) - height) / 2, width, height);
}

/** Adds the outline of the body between the cell's centre and one of its edges to the path. */
function outline(pen: Pen, extent: Extent, way: Way, side: number): void {
  const { context } = pen;
  const inner = clamp(0, extent.from, extent.to) * side;
  const outer = clamp(side / 2, extent.from, extent.to) * side;
  if (outer < 0) return;
  if (pen.theme.shape === 'square') return band(pen, way, inner, outer, BODY_RADIUS);

  const x = WAY_X[way]!;
  const y = WAY_Y[way]!;
  const across = way * QUARTER_TURN;
  const near = extent.radiusAt(inner * side);
  const far = extent.radiusAt(outer * side);
  context.moveTo(x * inner * CELL - y * near, y * inner * CELL + x * near);
  context.arc(x * inner * CELL, y * inner * CELL, near, across, across + Math.PI);
  context.arc(x * outer * CELL, y * outer * CELL, far, across - Math.PI, across);
}

/** Adds the little web that rounds the inside of a corner to the path. */
function fillet({ context }: Pen, { toHead, toTail }: Segment, radius: number): void {
  // Clockwise like the outlines, or the overlap would be a hole.
  context.save();
  context.rotate(((toHead + 1) % 4 === toTail ? toHead : toTail) * QUARTER_TURN);
  context.moveTo(0, 0);
  context.lineTo(radius, -CELL / 2);
  context.quadraticCurveTo(radius, -radius, CELL / 2, -radius);
  context.restore();
}

/** Paints past the cell's edges. The clip trims that, which leaves no seam. */
export function paintBody(pen: Pen, segment: Segment, extent = ENDLESS): void {
  const { context, colors, theme, isDetailed, isMarked } = pen;
  const { player, toHead, toTail } = segment;
  const { from, to } = extent;
  const color = colors[playerColor(player)];
  const hasCentre = from < 0 && to >= 0;

  if (theme.glyphs.body) {
    // A marking could be the very glyph of the food or the walls, so here it is the number.
    const paint = (): void => glyph(pen, color, `${isMarked ? player + 1 : theme.glyphs.body}`, 72);
    if (hasCentre) paint();
    // The last glyph slides with the tail, and so reaches into two cells.
    if (to && Math.abs(to) < 1 && to > from) {
      context.save();
      moveAlong(pen, segment, to);
      paint();
      context.restore();
    }
    return;
  }

  // Most cells are a straight stretch of even width, which is cheapest as a rectangle.
  const isPlain =
    toHead === (toTail ^ 2) &&
    to > 1 &&
    extent.radiusAt(0) === BODY_RADIUS &&
    extent.radiusAt(0.5) === BODY_RADIUS;

  function fill(style: string, hasFillet?: unknown): void {
    context.fillStyle = style;
    context.beginPath();
    if (isPlain) {
      band(pen, toTail, Math.max(from, -1), 1, 0);
    } else {
      outline(pen, extent, toHead, -1);
      outline(pen, extent, toTail, 1);
    }
    if (hasFillet) fillet(pen, segment, extent.radiusAt(0.5));
    context.fill();
  }

  const isAtPortal = toHead === NO_WAY || (toTail === NO_WAY && to >= 1);
  if (isAtPortal) dot(pen, colors.portal, 0, 0, 48);
  if (isDetailed) at(pen, 0, 7, 1, () => fill(SHADOW));
  fill(color, isDetailed && !isAtPortal && (toHead + toTail) % 2 && from < -0.5 && to > 1);
  if (isMarked && hasCentre) glyph(pen, colors.background, MARKINGS[player]!, extent.radiusAt(0));
}
