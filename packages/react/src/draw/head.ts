import { playerColor } from '../themes/theme';
import { at, dot, glyph, shape, type Pen } from './pen';

const DARK = '#123';

export interface Face {
  player: number;
  /** Where it points and where it looks, in radians clockwise from the right. */
  angle: number;
  gaze: number;
  /** How far the mouth is open, from 0 to 1. */
  gape: number;
  mood?: 'dead' | 'happy';
}

/** Paints a head at the origin. It stays within half a cell of that, whichever way it points. */
export function paintHead(pen: Pen, { player, angle, gaze, gape, mood }: Face): void {
  const { context, colors, theme } = pen;
  const color = colors[playerColor(player)];
  const character = theme.glyphs.head ?? theme.glyphs.body;
  if (character) return glyph(pen, color, character, 96);

  const isSquare = theme.shape === 'square';
  const white = isSquare ? color : '#fff';
  const dark = isSquare ? colors.background : DARK;

  context.rotate(angle);
  dot(pen, color, 0, 0, 45);
  if (gape) {
    // A grin that opens towards the nose, with a tongue in it.
    at(pen, 20 + 14 * (1 - gape), 0, gape, () => {
      shape(pen, dark, 'M-2-25Q5 0-2 25C28 23 28-23-2-25');
      if (!isSquare) dot(pen, '#f78', 11, 0, 8);
    });
  }
  for (const y of [-22, 22]) {
    dot(pen, white, -9, y, 18);
    if (mood === 'dead') shape(pen, dark, `M-17 ${y - 8}l16 16m0-16-16 16`, 6);
    else if (mood) shape(pen, dark, `M-4 ${y - 10}q-20 10 0 20`, 6);
    else dot(pen, dark, 7 * Math.cos(gaze - angle) - 9, 7 * Math.sin(gaze - angle) + y, 10);
  }
}
