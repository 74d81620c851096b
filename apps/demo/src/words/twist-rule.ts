import type { Engine } from '@snake/core';
import type { TwistLook } from '@snake/react';
import { isLazyTwist, type AnyTwistName } from '../twists/names';
import type { Words } from './english';

/** A twist's rule in one line, in the current language. A default twist needs no engine. */
export function findTwistRule(name: AnyTwistName, words: Words, engine?: Engine): string {
  if (!isLazyTwist(name)) return words.twistRules[name];
  const { look, label } = engine!.twists.find((twist) => twist.name === name)!;
  return (look as TwistLook).words?.[words.language]?.label ?? label!;
}
