import type { Engine, TwistName } from '@snake/core';
import type { TwistLook } from '../looks/look';
import { DEFAULT_LOOKS } from './default-looks';

/** The look of the twist with this name, from the engine or from the default twists. */
export function findLook(name: string, engine?: Engine): TwistLook | undefined {
  if (Object.hasOwn(DEFAULT_LOOKS, name)) return DEFAULT_LOOKS[name as TwistName];
  return engine?.twists.find((twist) => twist.name === name)?.look as TwistLook | undefined;
}
