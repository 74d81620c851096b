import type { GameState } from '../state/game-state';
import { bonus } from './bonus';
import { bricks } from './bricks';
import { drift } from './drift';
import { peaceful } from './peaceful';
import { poison } from './poison';
import { portal } from './portal';
import { twin } from './twin';
import type { Twist } from './twist';

/** The name of an extra rule. */
export type TwistName = 'portal' | 'bricks' | 'twin' | 'poison' | 'bonus' | 'drift' | 'peaceful';

// Twists run in this order, however the options list them. Replays depend on it.
const TWISTS: Record<TwistName, Twist> = { portal, bricks, twin, poison, bonus, drift, peaceful };

// Hosts get a copy, so that sorting theirs for a menu can't reorder the rules.
export const TWIST_NAMES = Object.keys(TWISTS) as readonly TwistName[];

/**
 * The name of every twist.
 *
 * @example
 * const mayhem = createGame({ twists: twistNames });
 */
export const twistNames: readonly TwistName[] = /* @__PURE__ */ TWIST_NAMES.slice();

export function twistsOf(game: GameState): Twist[] {
  return game.options.twists.map((name) => TWISTS[name]);
}
