import type { Cell, Direction, Food, GameState, Piece } from '@snake/core';
import type { Painter, Pen } from './pen';
import type { TwistSpeech } from './words';

/** Something that a look shows, and that isn't a piece or a food. */
export type Mark = {
  /** A function that is the same on every tick is called only when `value` changes. */
  paint(pen: Pen, value: unknown): void;
  value?: unknown;
} & (
  | ({
      /** Under everything in its cell, or over the snakes' bodies there. */
      on: 'ground' | 'body';
    } & Cell)
  | {
      /** It moves and turns with that player's head, which faces right, and may reach to 75. */
      on: 'head';
      player: number;
    }
);

/** A snake that a twist adds. It has a player's skin, with a stripe to tell it from the player. */
export interface ExtraSnake {
  player: number;
  /** Head first. */
  cells: Cell[];
  direction: Direction;
  /** The layer that each cell is in, as `selectSnake` gives them. */
  layers?: (number | null)[];
}

/** How a twist is shown and spoken. Whatever is left out is drawn from its kind's glyph and traits. */
export interface TwistLook extends TwistSpeech {
  /** A painter for each kind of piece, or `null` for a kind that isn't drawn. */
  pieces?: Record<string, Painter<Piece> | null>;
  /** A painter for each kind of food. */
  foods?: Record<string, Painter<Food<string>>>;
  /** Paints over every food, whatever its kind. */
  overFood?: Painter<Food<string>>;
  /** The kinds of piece that glide when they move to the next cell. */
  glides?: string[];
  marks?(state: GameState): Mark[];
  snakes?(state: GameState): ExtraSnake[];
}
