import type { Cell, Direction, Food, GameState, Piece } from '@snake/core';
import type { Painter, Pen } from './pen';
import type { TwistSpeech } from './words';

/** Extra artwork from a look, for something that is neither a piece nor a food. */
export type Mark = {
  /** If this is the same function on every tick, it is called again only when `value` changes. */
  paint(pen: Pen, value: unknown): void;
  value?: unknown;
} & (
  | ({
      /** Under everything in its cell, or over the snakes' bodies there. */
      on: 'ground' | 'body';
    } & Cell)
  | {
      /**
       * The mark moves and rotates with that player's head. Draw it facing right, within 75 units.
       */
      on: 'head';
      player: number;
    }
);

/** A snake that a twist adds. It has a player's colours, and a stripe to distinguish it. */
export interface ExtraSnake {
  player: number;
  /** Head first. */
  cells: Cell[];
  direction: Direction;
  /** The layer that each cell is in, as `selectSnake` gives them. */
  layers?: (number | null)[];
}

/** How a twist is drawn and spoken. A kind with no painter is drawn from its glyph and traits. */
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
