import type { Engine, Twist } from '@snake/core';
import type { TwistLook } from '../looks/look';
import { bonus } from './bonus';
import { bricks } from './bricks';
import { drift } from './drift';
import { peaceful } from './peaceful';
import { poison } from './poison';
import { portal } from './portal';
import { twin } from './twin';

/** Every engine has the rules of these twists, so every board has their looks. */
const DEFAULT_TWISTS: Twist[] = [portal, bricks, twin, poison, bonus, drift, peaceful];

/** The look of the twist with this name, from the engine or from the default twists. */
export function findLook(name: string, engine?: Engine): TwistLook | undefined {
  const twists = [...(engine?.twists ?? []), ...DEFAULT_TWISTS];
  return twists.find((twist) => twist.name === name && twist.look)?.look as TwistLook | undefined;
}
