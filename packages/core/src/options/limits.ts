export const MIN_SIDE = 2;
export const MAX_SIDE = 500;
export const MAX_CELLS = 250_000;
export const MAX_SNAKES = 8;
export const MAX_FOODS = 1000;
export const MAX_LIVES = 99;
export const MAX_SEED_LENGTH = 200;
export const MAX_COUNT = 1_000_000;
export const MAX_SCORE = 1_000_000_000;
export const MAX_TIME_MS = 86_400_000;
export const MAX_VARIETIES = 32;
export const MAX_PIECES = 10_000;
/** The length of `twistOptions` as JSON. */
export const MAX_TWIST_OPTIONS_TEXT = 4000;
/** The length of a listed piece's further fields as JSON. */
export const MAX_PIECE_TEXT = 200;
/** The length of the name of a twist, a kind or a variety. */
export const MAX_NAME_LENGTH = 64;
export const MAX_TWISTS = 200;

type Limit = 'minSide' | `max${'Side' | 'Snakes' | 'Foods' | 'Lives' | 'SeedLength'}`;

/**
 * The bounds on the options that people choose in forms.
 *
 * @example
 * <input type="number" min={limits.minSide} max={limits.maxSide} />
 */
export const limits: Readonly<Record<Limit, number>> = {
  minSide: MIN_SIDE,
  maxSide: MAX_SIDE,
  maxSnakes: MAX_SNAKES,
  maxFoods: MAX_FOODS,
  maxLives: MAX_LIVES,
  maxSeedLength: MAX_SEED_LENGTH,
};
