import type { Food } from '@snake/core';
import { DIRECTIONS, QUARTER_TURN } from './cells';
import { at, dot, glyph, shape, SHADOW, STAR, type Pen } from './pen';

const APPLE = 'M0-23C22-40 43-23 40 2S20 44 0 38C-20 44-37 27-40 2S-22-40 0-23';
const LEAF = 'M0-24C0-42 12-48 27-45 24-31 14-24 0-24';
const SKULL = 'M-20 38V22C-52 4-42-40 0-40S52 4 20 22V38Z';
const PIXEL_FRUIT = 'M-13-39h26v26h26v26H13v26h-26V13h-26v-26h26ZM-13-13v26h26v-26Z';

const ARTWORK: Record<Food['kind'], (pen: Pen, color: string, food: Food) => void> = {
  apple(pen, color, { number }) {
    if (number) return dot(pen, color, 0, 0, 44);
    if (pen.theme.shape === 'square') return shape(pen, color, PIXEL_FRUIT);
    if (pen.isDetailed) at(pen, 0, 7, 1, () => shape(pen, SHADOW, APPLE));
    shape(pen, color, APPLE);
    shape(pen, '#3a3', LEAF);
    dot(pen, '#fff7', -19, -9, 8);
  },
  portal(pen, color) {
    dot(pen, color, 0, 0, 47);
    dot(pen, pen.colors.background, 0, 0, 39);
    dot(pen, color, 0, 0, 33);
  },
  poison(pen, color) {
    shape(pen, color, SKULL);
    for (const side of [-1, 1]) dot(pen, pen.colors.background, side * 16, -6, 11);
    shape(pen, pen.colors.background, 'M-7 24V38M7 24V38', 5);
  },
  bonus(pen, color) {
    shape(pen, '#0008', STAR, 8);
    shape(pen, color, STAR);
  },
};

const KINDS = Object.keys(ARTWORK);

/** A number that two foods share only if they are painted alike. */
export function lookOf({ kind, number, pair = 0, heading }: Food): number {
  return ((number ?? -pair) * 5 + DIRECTIONS.indexOf(heading!)) * 4 + KINDS.indexOf(kind);
}

/** @param freshness How much of a bonus's time is left, from 1 down to 0. */
export function paintFood(pen: Pen, food: Food, freshness = 1): void {
  const { kind, number, pair, heading } = food;
  const name = kind === 'apple' ? 'food' : kind;
  const color = pen.colors[name];
  const character = !number && pen.theme.glyphs[name];
  // The two ends of a portal share a letter.
  const label = number ?? (pair && !character && (10 + ((pair - 1) % 26)).toString(36));

  at(pen, 0, 0, (heading ? 0.75 : 1) * (0.55 + 0.45 * freshness), () => {
    if (character) glyph(pen, color, character);
    else ARTWORK[kind](pen, color, food);
    if (label) glyph(pen, pen.colors.background, `${label}`.toUpperCase(), number! > 9 ? 58 : 46);
  });
  if (heading) {
    at(pen, 0, 0, 1, () => {
      pen.context.rotate(DIRECTIONS.indexOf(heading) * QUARTER_TURN);
      shape(pen, color, 'M-15-35 0-45 15-35', 8);
    });
  }
}
