import { playerSymbolPath } from '../themes/player-symbols';
import { playerColorName } from '../themes/theme';
import { UNIT_VECTORS, type Point } from './geometry';
import { isTransparent } from './paint-settings';
import { clamp, lerp, pulse } from './math';
import { CELL, SHADOW, SHINE, type CanvasPen } from './canvas-pen';
import { pathPointAt, cornerRadius, type PathPoint, type CellSpan } from './snake-path';

const BODY_RADIUS = 31;
const TIP_RADIUS = 13;
const BLUNT_TIP_RADIUS = 19;
const BULGE_RADIUS = 12;
/**
 * A little more than half a cell. The excess is clipped, so neighbouring cells join with no seam.
 */
export const CELL_OVERLAP = 0.52;
/** Where the outline is sampled along a curve, from one end (-1) to the other (1). */
const CURVE_SAMPLES = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];
/** The unit vector that points at the light. */
const LIGHT_DIRECTION = { x: -0.6, y: -0.8 };

/** One cell of a snake. */
export interface BodyCell extends CellSpan {
  player: number;
  /** Over how many cells the tail narrows. */
  taper: number;
  /** How much swallowed food widens the cell, from 0 to 1. */
  bulge: number;
  /** Snakes that a twist adds have a stripe. */
  isStriped?: boolean;
}

/** A slice across the body, in pen units. */
interface CrossSection extends PathPoint {
  radius: number;
  /** Whether the body stops here, and doesn't go on into the next cell. */
  isEnd: boolean;
}

function crossSectionAt(cell: BodyCell, along: number): CrossSection {
  const { x, y, back } = pathPointAt(cell, along);
  const narrowing = clamp(1 - (cell.to - along) / cell.taper) ** 2;
  const swelling = BULGE_RADIUS * cell.bulge * pulse(along + 0.5) ** 1.5;
  // In a corner there is room to swell only on the outside.
  const [head, tail] = [UNIT_VECTORS[cell.toHead ?? 'up'], UNIT_VECTORS[cell.toTail ?? 'down']];
  const push = -0.7 * swelling;
  const tipRadius = cell.taper < 1 ? BLUNT_TIP_RADIUS : TIP_RADIUS;
  const radius = lerp(BODY_RADIUS, tipRadius, narrowing) + swelling;
  return {
    x: x * CELL + push * (head.x + tail.x),
    y: y * CELL + push * (head.y + tail.y),
    back,
    radius,
    isEnd: Math.abs(along) !== CELL_OVERLAP,
  };
}

/** The part of the body to draw in this cell. At a portal it stops at the centre. */
function visiblePart({ toHead, toTail, from, to }: BodyCell): [start: number, end: number] {
  return [clamp(toHead ? -CELL_OVERLAP : 0, from, to), clamp(toTail ? CELL_OVERLAP : 0, from, to)];
}

function crossSectionsOf(cell: BodyCell): CrossSection[] {
  const [start, end] = visiblePart(cell);
  const first = crossSectionAt(cell, start);
  const last = crossSectionAt(cell, end);
  const isCurved = first.back !== last.back || cell.bulge > 0;
  const isEven = first.radius === last.radius;
  const bend = cell.bulge ? 0.5 : cornerRadius(cell);
  const samples = isCurved ? CURVE_SAMPLES.map((share) => share * bend) : isEven ? [] : [-0.2, 0.2];
  const inner = samples.filter((along) => along > start && along < end);
  return [first, ...inner.map((along) => crossSectionAt(cell, along)), last];
}

/**
 * Fills a band along the body.
 *
 * @param width The band's width, as a fraction of the body's.
 * @param lift Its offset towards the light, as a fraction of the body's radius.
 */
function fillBand(
  { context }: CanvasPen,
  sections: CrossSection[],
  color: string,
  width = 1,
  lift = 0,
): void {
  /** Draws a line to one side of a cross-section, and a round cap if the body ends there. */
  function trace({ x, y, back, radius, isEnd }: CrossSection, side: number, isLast: boolean): void {
    const acrossX = back.y * side;
    const acrossY = -back.x * side;
    const middle = radius * lift * (acrossX * LIGHT_DIRECTION.x + acrossY * LIGHT_DIRECTION.y);
    const half = radius * width;
    const [near, far] = [middle + half, middle - half];
    context.lineTo(x + acrossX * near, y + acrossY * near);
    if (!isLast || !isEnd) return;
    // With control points this far out, a cubic curve is very close to a half circle.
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

  const last = sections.length - 1;
  context.beginPath();
  for (let i = 0; i <= last; i++) trace(sections[i]!, 1, i === last);
  for (let i = last; i >= 0; i--) trace(sections[i]!, -1, i === 0);
  context.fillStyle = color;
  context.fill();
}

/** Two chevrons in each cell, which point towards the head. */
function fillPattern({ context }: CanvasPen, cell: BodyCell): void {
  const [start, end] = visiblePart(cell);
  context.beginPath();
  for (const along of [-0.25, 0.25]) {
    if (along < start || along > end - 0.1) continue;
    const { x, y, back, radius } = crossSectionAt(cell, along);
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

/** A square body: one rectangle on each side of the cell's centre. */
function fillBlocks({ context }: CanvasPen, cell: BodyCell, color: string, width = 1): void {
  const [start, end] = visiblePart(cell);
  // Blocks turn on the cell's centre, where a round body cuts the corner.
  function pointAt(along: number): Point {
    const way = along < 0 ? cell.toHead : cell.toTail;
    const { x, y } = way ? UNIT_VECTORS[way] : { x: 0, y: 0 };
    return { x: x * Math.abs(along) * CELL, y: y * Math.abs(along) * CELL };
  }
  const middle = clamp(0, start, end);
  const centre = { ...pointAt(middle), radius: crossSectionAt(cell, middle).radius };
  context.beginPath();
  for (const along of [start, end]) {
    const { x, y } = pointAt(along);
    const half = width * (along > 0 || cell.to < 0.5 ? centre.radius : BODY_RADIUS);
    const [across, down] = [Math.abs(x - centre.x), Math.abs(y - centre.y)];
    const [left, top] = [Math.min(x, centre.x) - half, Math.min(y, centre.y) - half];
    context.rect(left, top, across + 2 * half, down + 2 * half);
  }
  context.fillStyle = color;
  context.fill();
}

function paintGlyphs(pen: CanvasPen, cell: BodyCell, color: string, glyph: string): void {
  const { player, from, to, isStriped } = cell;
  // A player's symbol could match the glyph for food or walls, so glyph themes show the number.
  const paint = (): void =>
    pen.text(color, pen.showsPlayerSymbols ? `${player + 1}` : glyph, isStriped ? 44 : 72);
  if (from < 0 && to >= 0) paint();
  // The last glyph slides with the tail, and so reaches into two cells.
  if (to && Math.abs(to) < 1 && to > from) pen.at(crossSectionAt(cell, to), paint);
}

export function paintBody(pen: CanvasPen, cell: BodyCell): void {
  const { colors, theme, isSquare, isDetailed, showsPlayerSymbols } = pen;
  const { player, toHead, toTail, from, to, isStriped } = cell;
  const color = colors[playerColorName(player)];
  if (isTransparent(color)) return;
  if (theme.glyphs.body) return paintGlyphs(pen, cell, color, theme.glyphs.body);

  // Where the body continues in a distant cell, as at a portal, draw a hole.
  if ((!toHead && to >= 0) || (!toTail && to >= 1)) {
    pen.dot(color, 0, 0, 48);
    pen.dot('#000a', 0, 0, 42);
  }

  const sections = isSquare ? [] : crossSectionsOf(cell);
  const fill = (style: string, width?: number, lift?: number): void =>
    isSquare ? fillBlocks(pen, cell, style, width) : fillBand(pen, sections, style, width, lift);
  if (isDetailed) {
    if (!pen.hasManySnakes) fill(SHADOW, 1, -0.25);
    fill(pen.darken(color));
    fill(color, 0.78, 0.14);
    if (!showsPlayerSymbols && !isStriped) fillPattern(pen, cell);
    fill(SHINE, 0.14, 0.62);
  } else {
    fill(color);
  }

  if (isStriped) {
    fill(colors.background, 0.3);
  } else if (showsPlayerSymbols && !pen.isTiny && from < 0 && to >= 0) {
    const { x, y, radius } = crossSectionAt(cell, 0);
    pen.at({ x, y, scale: radius / BODY_RADIUS }, () =>
      pen.fill(colors.background, playerSymbolPath(player)),
    );
  }
}
