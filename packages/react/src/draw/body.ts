import { MARKINGS, playerColor } from '../themes/theme';
import { NO_WAY, QUARTER_TURN, reverse, WAY_X, WAY_Y, type Way } from './cells';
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
  radiusAt: (along: number) => number;
}

const ENDLESS: Extent = { from: -2, to: 2, radiusAt: () => BODY_RADIUS };

/** Moves the origin along the spine. That is measured from this cell alone, so edges can wrap. */
export function moveAlong(pen: Pen, { toHead, toTail }: Segment, along: number): void {
  move(pen, along < 0 ? toHead : toTail, Math.abs(along));
}

/** Adds a rectangle to the path that reaches between two distances that way, in units. */
function band({ context }: Pen, way: Way, from: number, to: number, radius: number): void {
  const x = (WAY_X[way]! * (from + to)) / 2;
  const y = (WAY_Y[way]! * (from + to)) / 2;
  const width = WAY_X[way] ? to - from : 2 * radius;
  const height = WAY_Y[way] ? to - from : 2 * radius;
  context.rect(x - width / 2, y - height / 2, width, height);
}

/** Adds the outline of the body between the cell's centre and one of its edges to the path. */
function outline(pen: Pen, { from, to, radiusAt }: Extent, way: Way, side: number): void {
  const { context } = pen;
  const inner = clamp(0, from, to);
  const outer = clamp(side / 2, from, to);
  const start = inner * side * CELL;
  const end = outer * side * CELL;
  const radius = radiusAt(inner);
  if (end < 0) return;
  if (pen.isSquare) return band(pen, way, start - radius, end + radius, radius);

  const x = WAY_X[way]!;
  const y = WAY_Y[way]!;
  const across = way * QUARTER_TURN;
  context.moveTo(x * start - y * radius, y * start + x * radius);
  context.arc(x * start, y * start, radius, across, across + Math.PI);
  context.arc(x * end, y * end, radiusAt(outer), across - Math.PI, across);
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
  const { from, to, radiusAt } = extent;
  const color = colors[playerColor(player)];
  const hasCentre = from < 0 && to >= 0;

  if (theme.glyphs.body) {
    // A marking could be the very glyph of the food or the walls, so here it is the number.
    const paint = (): void => glyph(pen, color, `${isMarked ? player + 1 : theme.glyphs.body}`, 72);
    if (hasCentre) paint();
    // The last glyph slides with the tail, and so reaches into two cells.
    if (to && Math.abs(to) < 1 && to > from) {
      at(pen, 0, 0, 1, () => {
        moveAlong(pen, segment, to);
        paint();
      });
    }
    return;
  }

  // Most cells are a straight stretch of even width, which is cheapest as a rectangle.
  const isPlain =
    toHead !== NO_WAY &&
    toHead === reverse(toTail) &&
    to > 1 &&
    radiusAt(0) === BODY_RADIUS &&
    radiusAt(0.5) === BODY_RADIUS;

  function fill(style: string, hasFillet?: unknown): void {
    context.fillStyle = style;
    context.beginPath();
    if (isPlain) {
      band(pen, toTail, Math.max(from, -1) * CELL, CELL, BODY_RADIUS);
    } else {
      outline(pen, extent, toHead, -1);
      outline(pen, extent, toTail, 1);
    }
    if (hasFillet) fillet(pen, segment, radiusAt(0.5));
    context.fill();
  }

  const isAtPortal = toHead === NO_WAY || (toTail === NO_WAY && to >= 1);
  if (isAtPortal) dot(pen, colors.portal, 0, 0, 48);
  if (isDetailed) at(pen, 0, 7, 1, () => fill(SHADOW));
  fill(color, isDetailed && !isAtPortal && (toHead + toTail) % 2 && from < -0.5 && to > 1);
  if (isMarked && hasCentre) glyph(pen, colors.background, MARKINGS[player]!, radiusAt(0));
}
