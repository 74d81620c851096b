import type { Engine, GameState } from '@snake/core';
import { bonusLook } from './bonus';
import type { TwistLook } from './look';
import { poisonLook } from './poison';
import { portalLook } from './portal';

/** The built-in twists need no engine, so their looks can't come with one. */
const BUILT_IN: Record<string, TwistLook> = {
  portal: portalLook,
  poison: poisonLook,
  bonus: bonusLook,
};

/** The looks of the twists that are on. */
export function findLooks(state: GameState, engine: Engine | undefined): TwistLook[] {
  return state.options.twists.flatMap((name) => {
    const look = engine?.twists.find((twist) => twist.name === name)?.look as TwistLook | undefined;
    return look ?? BUILT_IN[name] ?? [];
  });
}
