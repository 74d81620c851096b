import { MARKINGS, playerColor } from '../themes/theme';
import { NO_WAY, reverse, WAY_X, WAY_Y, type Way } from './cells';
import { at, CELL, clamp, dot, glyph, SHADOW, type Pen } from './pen';

export const BODY_RADIUS = 35;

/** One cell of a snake. */
export interface Segment {
  player: number;
  /** Whether it shows its player's marking. */
  isMarked: boolean;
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

/** A point on the spine. It is measured from this cell alone, so wrapped edges need no care. */
export function spinePoint({ toHead, toTail }: Segment, along: number): [x: number, y: number] {
  const way = along < 0 ? toHead : toTail;
  const reach = Math.abs(along) * CELL;
  return [WAY_X[way]! * reach, WAY_Y[way]! * reach];
}

/** Adds the outline of the body between the centre and a neighbour's centre to the path. */
function outline(pen: Pen, segment: Segment, extent: Extent, side: number, drop: number): void {
  const { context } = pen;
  const inner = clamp(0, extent.from, extent.to);
  const outer = clamp(side, extent.from, extent.to);
  const [x1, y1] = spinePoint(segment, inner);
  const [x2, y2] = spinePoint(segment, outer);

  // A straight stretch of even width is cheaper as a rectangle.
  const isPlain =
    extent === ENDLESS && segment.toHead === reverse(segment.toTail) && segment.toHead !== NO_WAY;
  if (isPlain || pen.theme.shape === 'square') {
    const left = Math.min(x1, x2) - BODY_RADIUS;
    const top = Math.min(y1, y2) - BODY_RADIUS + drop;
    const width = 2 * BODY_RADIUS;
    return context.rect(left, top, Math.abs(x2 - x1) + width, Math.abs(y2 - y1) + width);
  }
  const across = Math.atan2(y2 - y1, x2 - x1) + Math.PI / 2;
  const radius = extent.radiusAt(inner);
  context.moveTo(x1 + radius * Math.cos(across), y1 + drop + radius * Math.sin(across));
  context.arc(x1, y1 + drop, radius, across, across + Math.PI);
  context.arc(x2, y2 + drop, extent.radiusAt(outer), across + Math.PI, across + 2 * Math.PI);
}

/** Adds the little web that rounds the inside of a corner to the path. */
function fillet({ context }: Pen, { toHead, toTail }: Segment, radius: number): void {
  // Clockwise like the outlines, or the overlap would be a hole.
  const first = (toHead + 1) % 4 === toTail ? toHead : toTail;
  const second = (first + 1) % 4;
  const point = (a: number, b: number): [number, number] => [
    WAY_X[first]! * a + WAY_X[second]! * b,
    WAY_Y[first]! * a + WAY_Y[second]! * b,
  ];
  context.moveTo(0, 0);
  context.lineTo(...point(CELL / 2, radius));
  context.quadraticCurveTo(...point(radius, radius), ...point(radius, CELL / 2));
}

/** Paints as far as both neighbours' centres. The clip trims that, which leaves no seam. */
export function paintBody(pen: Pen, segment: Segment, extent = ENDLESS): void {
  const { context, colors, theme } = pen;
  const { player, isMarked, toHead, toTail } = segment;
  const color = colors[playerColor(player)];
  const hasCentre = extent.from < 0 && extent.to >= 0;

  if (theme.glyphs.body) {
    // A marking could be the very glyph of the food or the walls, so here it is the number.
    const character = isMarked ? `${player + 1}` : theme.glyphs.body;
    // The last glyph slides with the tail, and so reaches into two cells.
    const tailEnd = Math.abs(extent.to) < 1 && extent.to > extent.from && extent.to;
    const paint = (): void => glyph(pen, color, character, 72);
    if (hasCentre) paint();
    if (tailEnd) at(pen, ...spinePoint(segment, tailEnd), 1, paint);
    return;
  }

  const isAtPortal = toHead === NO_WAY || (toTail === NO_WAY && extent.to >= 1);
  if (isAtPortal) dot(pen, colors.portal, 0, 0, 48);
  const isCorner = !isAtPortal && (toHead + toTail) % 2 && extent.from < -0.5 && extent.to > 1;
  for (const drop of pen.isDetailed ? [7, 0] : [0]) {
    context.fillStyle = drop ? SHADOW : color;
    context.beginPath();
    outline(pen, segment, extent, -1, drop);
    outline(pen, segment, extent, 1, drop);
    if (isCorner && pen.isDetailed && !drop) fillet(pen, segment, extent.radiusAt(0.5));
    context.fill();
  }
  if (isMarked && hasCentre) glyph(pen, colors.background, MARKINGS[player]!, extent.radiusAt(0));
}
