import type { Food, Kind, Piece } from '@snake/core';
import type { Painter } from '../looks/pen';
import { playerSymbolPath } from '../themes/player-symbols';
import { traitColorName, type ThemeColors, type ThemeGlyphs } from '../themes/theme';
import { isTransparent } from './paint-settings';
import { ARROWHEAD } from './paint-head';
import { SHADE, SHADOW, type CanvasPen } from './canvas-pen';
import { pickImage } from './images';

const APPLE = 'M0-23C22-40 43-23 40 2S20 44 0 38C-20 44-37 27-40 2S-22-40 0-23';
const APPLE_SHADE = 'M34-20C48 8 26 46 0 38C-16 43-29 32-35 19C-6 38 38 22 34-20';
const LEAF = 'M2-28C4-44 16-49 30-46 27-32 16-26 2-28';
const PIXEL_FRUIT = 'M-13-39h26v26h26v26H13v26h-26V13h-26v-26h26ZM-13-13v26h26v-26Z';
const BLOCK = 'M-38-38H38V38H-38Z';
const SPIKES =
  'M0-49 13-32 35-35 32-13 49 0 32 13 35 35 13 32 0 49-13 32-35 35-32 13-49 0-32-13-35-35-13-32Z';

/** A food or a piece, with everything needed to paint it. */
export interface ItemSpriteData<Item> {
  item: Item;
  kind: Kind;
  /** The painter from the twist's look, if there is one. */
  paint?: Painter<Item>;
  /** Which image to use when the theme gives a list. */
  imageIndex: number;
}

export interface FoodSpriteData extends ItemSpriteData<Food<string>> {
  /** The index in `food.varieties`, or -1. */
  variety: number;
  decorations: Painter<Food<string>>[];
}

/** A kind's key in a theme's `colors`, `glyphs` and `images`. */
function themeKeyOf({ name, twist }: Kind): string {
  return twist ? name : 'food';
}

/** The theme's colour for a kind, or else the colour for its traits. */
export function kindColor(colors: ThemeColors, kind: Kind): string {
  const name = themeKeyOf(kind) as keyof ThemeColors;
  return colors[Object.hasOwn(colors, name) ? name : traitColorName(kind)];
}

/**
 * Paints a kind that has no look: its glyph on spikes if harmful, a block if solid, or a disc if
 * wanted.
 */
function paintFromTraits(
  pen: CanvasPen,
  color: string,
  { glyph, solid, harmful, wanted }: Kind,
): void {
  if (harmful) {
    pen.fill(color, SPIKES);
  } else if (solid) {
    pen.fill(color, BLOCK);
    pen.stroke(color, BLOCK, 18);
  } else if (wanted) {
    pen.fill(color, 'M-41 0a41 41 0 1 0 82 0 41 41 0 1 0-82 0');
  } else {
    return pen.text(color, glyph, 64);
  }
  pen.text(pen.colors.background, glyph, 48);
}

function paintApple(pen: CanvasPen, color: string): void {
  if (pen.theme.shape === 'square') return pen.fill(color, PIXEL_FRUIT);
  if (pen.isDetailed) pen.at({ x: 4, y: 7 }, () => pen.fill(SHADOW, APPLE));
  pen.stroke('#642', 'M0-22Q0-34-6-41', 6);
  pen.fill(color, APPLE);
  pen.fill(SHADOW, APPLE_SHADE);
  pen.fill('#3a3', LEAF);
  pen.stroke('#fff9', 'M-27-2Q-27-14-17-17');
}

/**
 * Paints a gem. The first four varieties differ in their number of sides, and later ones add a
 * symbol.
 */
function paintVariety(pen: CanvasPen, variety: number): void {
  if (isTransparent(pen.colors.bonus)) return;
  const sides = [4, 3, 6, 5][variety % 4]!;
  const corners = Array.from({ length: sides }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return [44 * Math.sin(angle), -44 * Math.cos(angle)];
  });
  const outline = `M${corners.join(' ')}Z`;
  pen.stroke('#0008', outline);
  pen.fill(pen.colors.bonus, outline);
  pen.fill(SHADE, `M0 0 ${corners.slice(1, -1).join(' ')}Z`);
  pen.at({ scale: 0.5 }, () => pen.fill('#fffa', outline));
  if (variety >= 4) pen.fill('#000a', playerSymbolPath(Math.floor(variety / 4)));
}

/** Paints the theme's image or glyph for a kind, or else its look. Returns false if it has none. */
function paintCustomArtwork<Item>(
  pen: CanvasPen,
  { item, kind, paint, imageIndex }: ItemSpriteData<Item>,
): boolean {
  const name = themeKeyOf(kind);
  const color = kindColor(pen.colors, kind);
  const image =
    pickImage(pen.images, kind.name, imageIndex) ?? pickImage(pen.images, name, imageIndex);
  const glyph =
    Object.hasOwn(pen.theme.glyphs, name) && pen.theme.glyphs[name as keyof ThemeGlyphs];
  if (image) pen.image(image);
  else if (isTransparent(color)) return true;
  else if (glyph) pen.text(color, glyph);
  else if (paint) paint(pen, item);
  else return false;
  return true;
}

export function paintPiece(pen: CanvasPen, data: ItemSpriteData<Piece>): void {
  if (paintCustomArtwork(pen, data)) return;
  const { item, kind } = data;
  const color = kindColor(pen.colors, kind);
  pen.at({ scale: item.heading ? 0.75 : 1 }, () => paintFromTraits(pen, color, kind));
  if (item.heading) pen.at({ facing: item.heading }, () => pen.stroke(color, ARROWHEAD));
}

export function paintFood(pen: CanvasPen, data: FoodSpriteData): void {
  const { item: food, kind, imageIndex, variety, decorations } = data;
  const { number, heading } = food;
  const color = kindColor(pen.colors, kind);
  const image = pickImage(pen.images, food.variety, imageIndex);
  const isPlain = !kind.twist && variety < 0 && !pickImage(pen.images, 'food', imageIndex);

  function paintShape(): void {
    if (image) return pen.image(image);
    if (variety >= 0) return paintVariety(pen, variety);
    if (paintCustomArtwork(pen, data)) return;
    if (kind.twist) paintFromTraits(pen, color, kind);
    else paintApple(pen, color);
  }

  pen.at({ scale: heading ? 0.75 : 1 }, () => {
    // A number replaces a plain food, and is a badge on any other.
    if (!number || !isPlain) paintShape();
    if (!number || (isPlain && isTransparent(color))) return;
    pen.dot(color, 0, 0, isPlain ? 44 : 30);
    pen.text(pen.colors.background, `${number}`, number > 9 ? 54 : 44);
  });
  if (heading) pen.at({ facing: heading }, () => pen.stroke(color, ARROWHEAD));
  for (const decorate of decorations) decorate(pen, food);
}
