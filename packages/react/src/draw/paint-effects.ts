import type { CanvasPen } from './canvas-pen';

const OUTLINE = '#000a';
const IMPACT = 'M0-44 10-20 34-30 23-6 45 8 20 15 22 41 0 25-22 41-20 15-45 8-23-6-34-30-10-20Z';
const CROWN = 'M-30 20-38-20-17-2 0-30 17-2 38-20 30 20Z';

export function paintImpact(pen: CanvasPen): void {
  pen.stroke(OUTLINE, IMPACT, 12);
  pen.fill('#fff', IMPACT);
}

export function paintCrown(pen: CanvasPen): void {
  pen.stroke(OUTLINE, CROWN, 10);
  pen.fill('#fc2', CROWN);
  pen.stroke('#c70', 'M-25 12H25', 6);
}

export function paintCrumb(pen: CanvasPen, color: string): void {
  pen.dot(color, 0, 0, 50);
}

export function paintConfetti(pen: CanvasPen, color: string): void {
  pen.fill(color, 'M-22-9H22V9H-22Z');
}

export function paintPoints(pen: CanvasPen, points: number): void {
  const { context } = pen;
  const text = `+${points}`;
  context.scale(0.56, 0.56);
  context.textAlign = 'center';
  context.lineWidth = 20;
  context.strokeStyle = OUTLINE;
  context.strokeText(text, 0, 36, 160);
  context.fillStyle = '#fff';
  context.fillText(text, 0, 36, 160);
  context.textAlign = 'start';
}
