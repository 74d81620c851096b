import type { Cause } from './causes';

/** How a twist declares a kind of food or piece. Bots, speech, sound and drawing all use it. */
export interface KindDefinition {
  /** The character that is drawn for it, if its twist has no look. */
  glyph: string;
  /** Its name, as it is spoken. */
  label: string;
  /** A head can't enter it. Unless it is harmful too, it counts as a wall. Pieces only. */
  solid?: boolean;
  /** Players and bots should avoid it. Unless it is solid, the twist's hooks must do the harm. */
  harmful?: boolean;
  /** Players and bots should go for it. By default, true of any food that isn't harmful. */
  wanted?: boolean;
  /** Eating it gives growth and points, and counts towards the goal. Food only. */
  meal?: boolean;
  /**
   * The cause of a death by running into it: by default `'twist'` if it is harmful, or else
   * `'wall'`.
   */
  cause?: Cause;
  /** A head can push it, and should push it onto a piece of this kind. Pieces only. */
  pushTo?: string;
}

/** A kind of food or piece, with every trait filled in. */
export interface Kind extends Required<Omit<KindDefinition, 'pushTo'>> {
  pushTo?: string;
  name: string;
  type: 'food' | 'piece';
  /** The twist that it comes from. The apple has none. */
  twist?: string;
}

export const APPLE: KindDefinition = { glyph: '●', label: 'Food', meal: true };

export function defaultCause(isHarmful: boolean): Cause {
  return isHarmful ? 'twist' : 'wall';
}

export function toKind(type: Kind['type'], name: string, definition: KindDefinition): Kind {
  const { glyph, label, solid = false, harmful = false, meal = false } = definition;
  const {
    wanted = type === 'food' && !harmful,
    cause = defaultCause(harmful),
    pushTo,
  } = definition;
  return {
    name,
    type,
    glyph,
    label,
    solid,
    harmful,
    wanted,
    meal,
    cause,
    ...(pushTo && { pushTo }),
  };
}
