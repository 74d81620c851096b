import type { TwistName } from '../options/options';
import type { Twist } from '../twist-api';
import { bonus } from './bonus';
import { bricks } from './bricks';
import { drift } from './drift';
import { peaceful } from './peaceful';
import { poison } from './poison';
import { portal } from './portal';
import { twin } from './twin';

/** The twists that every engine starts with, in the order in which they run. */
export const DEFAULT_TWISTS: readonly Twist<TwistName>[] = [
  portal,
  bricks,
  twin,
  poison,
  bonus,
  drift,
  peaceful,
];

/**
 * The names of the default twists, which need no engine.
 *
 * @example
 * const mayhem = createGame({ twists: twistNames });
 */
export const twistNames: readonly TwistName[] = /* @__PURE__ */ DEFAULT_TWISTS.map(
  ({ name }) => name,
);
