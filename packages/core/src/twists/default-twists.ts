import type { Twist } from '../twist-api';
import { bonus } from './bonus';
import { bricks } from './bricks';
import { drift } from './drift';
import { peaceful } from './peaceful';
import { poison } from './poison';
import { portal } from './portal';
import { twin } from './twin';

/** In the order in which they run. */
export const DEFAULT_TWISTS: readonly Twist[] = [
  portal,
  bricks,
  twin,
  poison,
  bonus,
  drift,
  peaceful,
];
