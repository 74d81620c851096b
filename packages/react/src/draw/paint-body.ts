import { playerSymbolPath } from '../themes/player-symbols';
import { playerColorName } from '../themes/theme';
import { STEPS, type Point } from './cells';
import { isClear } from './paint-settings';
import { clamp, mix, pulse } from './numbers';
import { CELL, SHADOW, SHINE, type FullPen } from './pen';
import { bearingAt, bendOf, type Bearing, type Stretch } from './spine';

const BODY_RADIUS = 31;
const TIP_RADIUS = 13;
const BLUNT_TIP_RADIUS = 19;
const BULGE_RADIUS = 12;
/** A little more than half a cell. The clip trims the rest, which leaves no seam. */
export const OVERSHOOT = 0.52;
/** Where the outline is sampled in a curve, from one end of it to the other. */
const CURVE = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];
/** The step of length 1 towards the light. */
const LIGHT = { x: -0.6, y: -0.8 };

/** One cell of a snake. */
export interface Segment extends Stretch {
  player: number;
  /** Over how many cells the tail narrows. */
  taper: number;
  /** How much a meal swells it, from 0 to 1. */
  bulge: number;
  /** Whether a stripe runs along it, as on a snake that a twist adds. */
  isStriped?: boolean;
}

/** A slice across the body, in units. */
interface Rib extends Bearing {
  radius: number;
  /** Whether the body stops here, and doesn't go on into the next cell. */
  isEnd: boolean;
}

function ribAt(segment: Segment, along: number): Rib {
  const { x, y, back } = bearingAt(segment, along);
  const narrowing = clamp(1 - (segment.to - along) / segment.taper) ** 2;
  const swelling = BULGE_RADIUS * segment.bulge * pulse(along + 0.5) ** 1.5;
  // In a corner there is room to swell only on the outside.
  const [head, tail] = [STEPS[segment.toHead ?? 'up'], STEPS[segment.toTail ?? 'down']];
  const push = -0.7 * swelling;
  const tipRadius = segment.taper < 1 ? BLUNT_TIP_RADIUS : TIP_RADIUS;
  const radius = mix(BODY_RADIUS, tipRadius, narrowing) + swelling;
  return {
    x: x * CELL + push * (head.x + tail.x),
    y: y * CELL + push * (head.y + tail.y),
    back,
    radius,
    isEnd: Math.abs(along) !== OVERSHOOT,
  };
}

/** The part that can be seen. Where the body goes on elsewhere, it stops at the centre. */
function visiblePart({ toHead, toTail, from, to }: Segment): [start: number, end: number] {
  return [clamp(toHead ? -OVERSHOOT : 0, from, to), clamp(toTail ? OVERSHOOT : 0, from, to)];
}

function ribsOf(segment: Segment): Rib[] {
  const [start, end] = visiblePart(segment);
  const first = ribAt(segment, start);
  const last = ribAt(segment, end);
  const isCurved = first.back !== last.back || segment.bulge > 0;
  const isEven = first.radius === last.radius;
  const bend = segment.bulge ? 0.5 : bendOf(segment);
  const samples = isCurved ? CURVE.map((share) => share * bend) : isEven ? [] : [-0.2, 0.2];
  const inner = samples.filter((along) => along > start && along < end);
  return [first, ...inner.map((along) => ribAt(segment, along)), last];
}

/**
 * Fills a band along the body.
 *
 * @param width Its share of the body's width.
 * @param lift How far it lies towards the light, as a share of the body's radius.
 */
function fillBand({ context }: FullPen, ribs: Rib[], color: string, width = 1, lift = 0): void {
  /** Goes to one side of a rib, and on round it if the body ends there. */
  function trace({ x, y, back, radius, isEnd }: Rib, side: number, isLast: boolean): void {
    const acrossX = back.y * side;
    const acrossY = -back.x * side;
    const middle = radius * lift * (acrossX * LIGHT.x + acrossY * LIGHT.y);
    const half = radius * width;
    const [near, far] = [middle + half, middle - half];
    context.lineTo(x + acrossX * near, y + acrossY * near);
    if (!isLast || !isEnd) return;
    // With its handles this long, a cubic curve is all but a half circle.
    const handle = (4 / 3) * half * side;
    const [outX, outY] = [x + back.x * handle, y + back.y * handle];
    context.bezierCurveTo(
      outX + acrossX * near,
      outY + acrossY * near,
      outX + acrossX * far,
      outY + acrossY * far,
      x + acrossX * far,
      y + acrossY * far,
    );
  }

  const last = ribs.length - 1;
  context.beginPath();
  for (let i = 0; i <= last; i++) trace(ribs[i]!, 1, i === last);
  for (let i = last; i >= 0; i--) trace(ribs[i]!, -1, i === 0);
  context.fillStyle = color;
  context.fill();
}

/** Two chevrons in each cell, which point towards the head. */
function fillPattern({ context }: FullPen, segment: Segment): void {
  const [start, end] = visiblePart(segment);
  context.beginPath();
  for (const along of [-0.25, 0.25]) {
    if (along < start || along > end - 0.1) continue;
    const { x, y, back, radius } = ribAt(segment, along);
    const corner = (behind: number, aside: number): [number, number] => [
      x + (back.x * behind + back.y * aside) * radius,
      y + (back.y * behind - back.x * aside) * radius,
    ];
    context.moveTo(...corner(0.3, 0.72));
    context.quadraticCurveTo(...corner(-0.95, 0), ...corner(0.3, -0.72));
    context.quadraticCurveTo(...corner(0, 0), ...corner(0.3, 0.72));
  }
  context.fillStyle = SHADOW;
  context.fill();
}

/** The body as one block on each side of the centre. */
function fillBlocks({ context }: FullPen, segment: Segment, color: string, width = 1): void {
  const [start, end] = visiblePart(segment);
  // Blocks turn on the cell's centre, where a round body cuts the corner.
  function pointAt(along: number): Point {
    const way = along < 0 ? segment.toHead : segment.toTail;
    const { x, y } = way ? STEPS[way] : { x: 0, y: 0 };
    return { x: x * Math.abs(along) * CELL, y: y * Math.abs(along) * CELL };
  }
  const middle = clamp(0, start, end);
  const centre = { ...pointAt(middle), radius: ribAt(segment, middle).radius };
  context.beginPath();
  for (const along of [start, end]) {
    const { x, y } = pointAt(along);
    const half = width * (along > 0 || segment.to < 0.5 ? centre.radius : BODY_RADIUS);
    const [across, down] = [Math.abs(x - centre.x), Math.abs(y - centre.y)];
    const [left, top] = [Math.min(x, centre.x) - half, Math.min(y, centre.y) - half];
    context.rect(left, top, across + 2 * half, down + 2 * half);
  }
  context.fillStyle = color;
  context.fill();
}

function paintGlyphs(pen: FullPen, segment: Segment, color: string, glyph: string): void {
  const { player, from, to, isStriped } = segment;
  // A marking could be the very glyph of the food or the walls, so here it is the number.
  const paint = (): void =>
    pen.text(color, pen.isMarked ? `${player + 1}` : glyph, isStriped ? 44 : 72);
  if (from < 0 && to >= 0) paint();
  // The last glyph slides with the tail, and so reaches into two cells.
  if (to && Math.abs(to) < 1 && to > from) pen.at(ribAt(segment, to), paint);
}

export function paintBody(pen: FullPen, segment: Segment): void {
  const { colors, theme, isSquare, isDetailed, isMarked } = pen;
  const { player, toHead, toTail, from, to, isStriped } = segment;
  const color = colors[playerColorName(player)];
  if (isClear(color)) return;
  if (theme.glyphs.body) return paintGlyphs(pen, segment, color, theme.glyphs.body);

  // Where the body goes on elsewhere, it goes down a hole.
  if ((!toHead && to >= 0) || (!toTail && to >= 1)) {
    pen.dot(color, 0, 0, 48);
    pen.dot('#000a', 0, 0, 42);
  }

  const ribs = isSquare ? [] : ribsOf(segment);
  const fill = (style: string, width?: number, lift?: number): void =>
    isSquare ? fillBlocks(pen, segment, style, width) : fillBand(pen, ribs, style, width, lift);
  if (isDetailed) {
    if (!pen.isCrowded) fill(SHADOW, 1, -0.25);
    fill(pen.darken(color));
    fill(color, 0.78, 0.14);
    if (!isMarked && !isStriped) fillPattern(pen, segment);
    fill(SHINE, 0.14, 0.62);
  } else {
    fill(color);
  }

  if (isStriped) {
    fill(colors.background, 0.3);
  } else if (isMarked && !pen.isTiny && from < 0 && to >= 0) {
    const { x, y, radius } = ribAt(segment, 0);
    pen.at({ x, y, scale: radius / BODY_RADIUS }, () =>
      pen.fill(colors.background, playerSymbolPath(player)),
    );
  }
}
