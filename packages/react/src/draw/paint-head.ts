import type { Direction } from '@snake/core';
import { playerColorName } from '../themes/theme';
import { isTransparent } from './paint-settings';
import { lerp } from './math';
import { SHINE, type CanvasPen } from './canvas-pen';

const DARK = '#123';
const PINK = '#f46';

// The head fits in a circle of half a cell, so it needs no more room when it rotates.
const SKULL =
  'M-40 0C-40-28-24-43-4-43C14-43 21-31 35-26C46-22 50-11 50 0S46 22 35 26C21 31 14 43-4 43C-24 43-40 28-40 0';
const NOSTRILS = 'M35-12l4 2M35 12l4-2';
const FANGS = 'M8-26 32-17 10-11ZM8 26 32 17 10 11Z';
const EYE = { x: -9, y: 24, radius: 17 };

export interface Face {
  player: number;
  /** How far the mouth is open, from 0 to 1. */
  mouthOpen: number;
  eyes: 'open' | 'wide' | 'shut' | 'crossed';
  /** Where the eyes look, in radians clockwise from straight ahead. */
  gaze: number;
}

function paintEye(pen: CanvasPen, { eyes, mouthOpen, gaze }: Face, color: string, y: number): void {
  const isWide = eyes === 'wide';
  // The eyes move back when the mouth opens or the snake is frightened.
  const x = EYE.x - 7 * (isWide ? 1 : mouthOpen);
  const [white, dark] = pen.isSquare ? [color, pen.colors.background] : ['#fff', DARK];
  if (eyes === 'shut') return pen.stroke(dark, `M${x + 2} ${y - 11}q-14 11 0 22`, 6);
  if (pen.isDetailed) pen.dot(pen.darken(color), x, y, EYE.radius + 3.5);
  pen.dot(white, x, y, EYE.radius + (isWide ? 2 : 0));
  if (eyes === 'crossed') return pen.stroke(dark, `M${x - 7} ${y - 7}l14 14m0-14-14 14`, 6);

  const [pupilX, pupilY] = [x + 6 * Math.cos(gaze), y + 6 * Math.sin(gaze)];
  pen.dot(dark, pupilX, pupilY, isWide ? 5 : 10);
  if (pen.isDetailed && !isWide) pen.dot('#fff', pupilX - 3, pupilY - 3, 3);
}

function paintSkull(pen: CanvasPen, color: string): void {
  if (!pen.isDetailed) return pen.fill(color, SKULL);
  pen.fill(pen.darken(color), SKULL);
  pen.at({ x: -4, scale: 0.92 }, () => pen.fill(color, SKULL));
  pen.stroke('#0007', NOSTRILS, 5);
  pen.stroke(SHINE, 'M15-17 27-14', 6);
}

/** The lower jaw comes forward, and the skull tips back to show it. */
function paintOpenMouth(pen: CanvasPen, color: string, mouthOpen: number): void {
  const radius = lerp(26, 37, mouthOpen);
  pen.dot(color, 50 - radius, 0, radius);
  pen.dot('#412', 50 - radius, 0, radius - 6);
  pen.dot(PINK, 24, 0, 13);
  pen.at({ x: 22 * (1 - mouthOpen), scale: lerp(0.6, 1, mouthOpen) }, () =>
    pen.fill('#fff', FANGS),
  );
  pen.at({ x: -16 * mouthOpen }, () => {
    pen.context.scale(1 - 0.4 * mouthOpen, 1);
    paintSkull(pen, color);
  });
}

/** Paints a head that faces right. */
export function paintHead(pen: CanvasPen, face: Face): void {
  const { player, mouthOpen } = face;
  const color = pen.colors[playerColorName(player)];
  if (isTransparent(color)) return;

  if (pen.isSquare) {
    pen.dot(color, 0, 0, 47);
    if (pen.isTiny) return;
    if (mouthOpen) pen.dot(pen.colors.background, 34, 0, 14 * mouthOpen);
  } else if (mouthOpen) {
    paintOpenMouth(pen, color, mouthOpen);
  } else {
    paintSkull(pen, color);
  }
  paintEye(pen, face, color, -EYE.y);
  paintEye(pen, face, color, EYE.y);
}

export function paintTongue(pen: CanvasPen): void {
  pen.stroke(PINK, 'M-22 0H6L20-10M6 0 20 10', 7);
}

export const ARROWHEAD = 'M34-15 45 0 34 15';

/** A glyph isn't rotated, so an arrowhead shows a queued turn. */
export function paintGlyphHead(
  pen: CanvasPen,
  { player, glyph, turn }: { player: number; glyph: string; turn?: Direction },
): void {
  const color = pen.colors[playerColorName(player)];
  pen.text(color, glyph, turn ? 64 : 96);
  if (turn) pen.at({ facing: turn }, () => pen.stroke(color, ARROWHEAD));
}
